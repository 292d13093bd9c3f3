"""The game for reinforcement learning: ``pettingzoo``, ``gymnasium`` and ``openspiel``.

Each of these modules needs the extra of its name, and all three share ``encoding``.
"""

__all__: list[str] = []
