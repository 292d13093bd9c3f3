"""Many games between bots, and their statistics.

Playing and printing need no extra. Tables for pandas, plots and the progress bar need the extra
``simulation``, and compiled games the extra ``fast``.
"""

from nookopoly.simulation.comparison import Comparison
from nookopoly.simulation.experiments import compare, compare_bots, simulate, sweep, tournament
from nookopoly.simulation.intervals import Estimate
from nookopoly.simulation.results import Simulation
from nookopoly.simulation.sweeps import Sweep
from nookopoly.simulation.tournaments import Tournament
from nookopoly.simulation.workers import WorkerError

__all__ = [
    "Comparison",
    "Estimate",
    "Simulation",
    "Sweep",
    "Tournament",
    "WorkerError",
    "compare",
    "compare_bots",
    "simulate",
    "sweep",
    "tournament",
]
