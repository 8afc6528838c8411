"""Has the model checker Storm answer the benchmark's question, and prints its time and its answer.

The system is $5 on the pass line and two come bets, each with $10 odds, until $500 won or lost.
"""

import itertools
import json
import pathlib
import tempfile
import time

import stormpy

ODDS_PAY = {4: 20, 5: 15, 6: 12, 8: 12, 9: 15, 10: 20}
FLAT, ODDS, LIMIT = 5, 10, 500

# The point, or 0, and the numbers that come bets have travelled to.
Layout = tuple[int, frozenset[int]]


def settle(layout: Layout, total: int) -> tuple[Layout, int]:
    """Return the layout after a roll, and the gain. Come odds are off on a come-out."""
    point, comes = layout
    on_the_come_out = {7: FLAT, 11: FLAT, 2: -FLAT, 3: -FLAT, 12: -FLAT}.get(total, 0)
    has_new_come = point != 0 and len(comes) < 2
    gain = on_the_come_out * ((point == 0) + has_new_come)
    if total == 7:
        gain -= (FLAT + ODDS) * (1 + len(comes)) if point else FLAT * len(comes)
        return (0, frozenset()), gain
    if total not in ODDS_PAY:
        return layout, gain
    if total in comes:
        gain += FLAT + (ODDS_PAY[total] if point else 0)
    if total == point:
        gain += FLAT + ODDS_PAY[total]
    comes = comes | {total} if has_new_come else comes - {total}
    return ((0 if total == point else point or total), comes), gain


def model() -> str:
    """Return the Markov chain in the PRISM language."""
    sets = (itertools.combinations(ODDS_PAY, size) for size in range(3))
    layouts = list(itertools.product([0, *ODDS_PAY], map(frozenset, itertools.chain(*sets))))
    lines = ["dtmc", "module craps", f"s: [0..{len(layouts)}];", "net: [-600..600] init 0;"]
    for index, layout in enumerate(layouts):
        steps = []
        for total in range(2, 13):
            after, gain = settle(layout, total)
            ways = 6 - abs(total - 7)
            steps.append(f"{ways}/36: (s'={layouts.index(after)}) & (net'=net+({gain}))")
        lines.append(f"[] s={index} & net>-{LIMIT} & net<{LIMIT} -> {' + '.join(steps)};")
    return "\n".join([*lines, "endmodule"])


with tempfile.TemporaryDirectory() as folder:
    path = pathlib.Path(folder, "craps.pm")
    path.write_text(model())
    began = time.perf_counter()
    program = stormpy.parse_prism_program(str(path))
    questions = stormpy.parse_properties(f"P=? [F net>={LIMIT}]", program)
    chain = stormpy.build_model(program, questions)
    chance = stormpy.model_checking(chain, questions[0]).get_value(chain.initial_states[0])
    print(json.dumps({"seconds": time.perf_counter() - began, "p": chance}))
