"""Many games between bots, and their statistics.

Playing and printing need no extra. Tables for pandas, plots and the progress bar need the extra
``simulation``, and compiled games the extra ``fast``.
"""

from nookopoly.simulation.experiments import compare, compare_bots, simulate, sweep, tournament
from nookopoly.simulation.results.comparisons import Comparison
from nookopoly.simulation.results.intervals import Estimate
from nookopoly.simulation.results.simulations import Simulation
from nookopoly.simulation.results.sweeps import Sweep
from nookopoly.simulation.results.tournaments import Tournament
from nookopoly.simulation.running.workers import WorkerError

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
