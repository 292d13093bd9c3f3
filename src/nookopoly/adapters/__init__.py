"""The game for reinforcement learning: ``pettingzoo``, ``gymnasium`` and ``openspiel``.

Each of these modules needs the extra of its name, and all three share ``encoding``.
``vector`` is Gymnasium's on the compiled rules, and ``stable_baselines`` hands it to that library.
"""

__all__: list[str] = []
