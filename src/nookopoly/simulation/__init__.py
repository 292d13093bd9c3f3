"""Many games between bots, and their statistics.

Playing and printing need no extra. Tables for pandas, plots and the progress bar need the extra
``simulation``.
"""

from nookopoly.simulation.comparison import Comparison
from nookopoly.simulation.results import Simulation
from nookopoly.simulation.simulating import compare, simulate

__all__ = ["Comparison", "Simulation", "compare", "simulate"]
