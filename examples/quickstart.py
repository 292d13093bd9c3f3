"""Play a whole game between bots, and print its story and the score sheet."""

import textwrap

import nookopoly as nk
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.render import describe, score_table

record = play_game([greedy_bot, greedy_bot, random_bot], names=["Ada", "Bo", "Cy"], seed=7)

# A record replays each move with all that it led to. Tell it as a paragraph for each turn.
turns: list[list[str]] = [[]]
for _move, state, events in record.replay():
    for event in events:
        if isinstance(event, nk.TurnStarted | nk.LastCallStarted):
            turns.append([])
        if not isinstance(event, nk.TurnStarted | nk.TurnEnded):
            turns[-1].append(describe(event, state))

for number, sentences in enumerate(turns, 1):
    heading = f"Turn {number}" if number < len(turns) else "The end"
    print(textwrap.fill(f"{heading:9} {' '.join(sentences)}", 79, subsequent_indent=" " * 10))

print()
print(score_table(record.state))
