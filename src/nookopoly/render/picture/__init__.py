"""The parts of the SVG picture.

It uses no ids and no style sheet, so pictures in one page cannot clash, and it paints its own
background, so it reads the same in any theme. Each element is on a line of its own, which lets a
replay store each only once.
"""
