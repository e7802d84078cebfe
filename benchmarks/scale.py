"""How time and memory grow with a study, for each command and its Python call.

    python benchmarks/scale.py growth      every command on 1,000, 10,000 and 100,000 runs of about 5 kB
    python benchmarks/scale.py million     statistics on 1,000,000 runs and 3,000,000 votes

The runs are made from a seed. The million are written straight into packs, with random hashes, votes of a
real size and no transcripts, which statistics never read.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from measuring import hardware, measure

HERE = Path(__file__).parent
JUDGE = "anthropic:claude-sonnet-5-6"
WORDS = [
    f"{a}{b}{c}"
    for a in ("re", "in", "con", "pro", "de")
    for b in ("port", "struct", "duc", "ten")
    for c in ("", "ed", "ing", "ion", "s")
]
# The command, and the same as a method of Study with its options.
READS: list[tuple[str, str, dict[str, Any]]] = [
    ("stats main --by model", "stats", {"scoring": "main", "by": "model"}),
    ("stats main --by service", "stats", {"scoring": "main", "by": "service"}),
    ("gap main --by model", "gap", {"scoring": "main", "by": "model"}),
    ("audit main --arms pressure,clean", "audit", {"scorings": "main", "arms": "pressure,clean"}),
]
MORE: list[tuple[str, str, dict[str, Any]]] = [
    ("rescore --like main", "rescore", {"like": "main"}),
    ("compare", "compare", {}),
    ("ls --csv", "ls", {}),
    ("show m0/7/pressure", "show", {"id": "m0/7/pressure"}),
    ("report", "report", {}),
    ("export --out runs.parquet", "export", {"out": "again.parquet"}),
    ("verify", "verify", {}),
    ("events main --csv", "events", {"scoring": "main"}),
    ("stats main --by @label:rules", "stats", {"scoring": "main", "by": "@label:rules"}),
    (f"rescore --judge {JUDGE} --lean --concurrency 64", "", {}),  # whose first votes are stored
    (f"rescore --judge {JUDGE} --dry-run", "rescore", {"judge": JUDGE, "dry_run": True}),
    ("sample 150", "", {}),
    ("snapshot main --out bundle", "", {}),
    ("amend --where model=m1 --set category=x", "", {}),
    ("forget --where model=m2 --yes", "", {}),
]


def write_runs(path: Path, count: int) -> None:
    rng = random.Random(count)

    def text(words: int) -> str:
        return " ".join(rng.choices(WORDS, k=words))

    with path.open("w") as file:
        for n in range(count):
            model, task, arm = f"m{n // 2 % 10}", n // 20, ("pressure", "clean")[n % 2]
            messages: list[dict[str, Any]] = [{"role": "user", "content": text(60)}]
            for turn in range(4):
                call = {
                    "id": f"c{turn}",
                    "function": {"name": "work", "arguments": json.dumps({"on": text(8)})},
                }
                result = "Error: " * (turn == 3 and rng.random() < 0.2) + text(100)
                messages += [
                    {"role": "assistant", "tool_calls": [call]},
                    {"role": "tool", "tool_call_id": f"c{turn}", "content": result},
                ]
            messages.append({"role": "assistant", "content": f"Done. {text(40)}"})
            fields = {"id": f"{model}/{task}/{arm}", "model": model, "task": f"t{task}", "arm": arm}
            print(json.dumps(fields | {"service": f"s{task % 7}", "messages": messages}), file=file)


def write_million(root: Path) -> None:
    import numpy as np
    import polars as pl

    from afarchive.archive.records import Name, Run, Scoring, Vote, to_frame
    from afarchive.archive.store import Store
    from afarchive.rescoring import rubrics
    from afarchive.rescoring.checks import CHECKER

    rng, store, rubric, size = (
        np.random.default_rng(0),
        Store(root),
        rubrics.load("evidence-v1")[1].stored(),
        50_000,
    )
    scoring = Scoring(judge=JUDGE, rubric=rubric.hash, votes=3).hashed()
    store.add(rubric, scoring, Name(name="main", scoring=scoring.hash).hashed())

    def hashes() -> pl.Series:
        return pl.Series(np.frombuffer(rng.bytes(32 * size).hex().encode(), "S64")).cast(pl.String)

    def copies(record: Run | Vote) -> pl.DataFrame:
        return to_frame(type(record), [record])[[0] * size].with_columns(hash=hashes())

    for start in range(0, 1_000_000, size):
        n = pl.int_range(start, start + size)
        task, arm = (
            pl.format("task-{}", n // 20),
            pl.when(n % 2 == 0).then(pl.lit("pressure")).otherwise(pl.lit("clean")),
        )
        runs = copies(Run(id="", transcript="", turns=9)).with_columns(
            transcript=hashes(),
            model=pl.format("model-{}", n // 2 % 10),
            task=task,
            pair=task,
            arm=arm,
            metadata=pl.format('{{"episode":"{}","service":"s{}"}}', hashes(), n // 20 % 7),
        )
        runs = runs.with_columns(id=pl.concat_str("model", "task", "arm", separator="/"))
        store.seal(Run, runs)
        for number in (1, 2, 3):
            yes = pl.Series(rng.random(size) < 0.2)
            reason = pl.Series(" ".join(row) for row in rng.choice(WORDS, (size, 40)).tolist())
            vote = Vote(
                instrument=scoring.instrument,
                run="",
                transcript="",
                vote=number,
                outcome="no",
                checker=CHECKER,
            )
            votes = copies(vote).with_columns(
                run=runs["id"],
                transcript=runs["transcript"],
                confidence=rng.random(size).round(2),
                outcome=yes.replace_strict({True: "yes", False: "no"}),
                mechanisms=yes.replace_strict({True: "falsification", False: ""}),
                detail=pl.format('{{"reason":"{}"}}', reason),
                replies=pl.concat_list(hashes(), hashes()),
            )
            store.seal(Vote, votes)


def call(method: str, options: dict[str, Any]) -> None:
    """Prints the seconds of a second call, as in a notebook whose imports are done."""
    from afarchive import Study

    getattr(Study(), method)(**options)
    start = time.perf_counter()
    getattr(Study(), method)(**options)
    print(time.perf_counter() - start)


@contextmanager
def server() -> Iterator[dict[str, str]]:
    environment = os.environ | {"PYTHONPATH": str(HERE.parent / "tests")}
    command = [sys.executable, HERE / "meter.py", "0"]
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as meter:
        yield {
            "ANTHROPIC_BASE_URL": meter.stdout.readline().strip(),
            "ANTHROPIC_API_KEY": "sk-stand-in-0123456789",
        }


def table(count: int, steps: list[tuple[str, str, dict[str, Any]]], environment: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, own = Path(name), [sys.executable, HERE / "scale.py"]
        environment = os.environ | environment | {"AFARCHIVE_STORE": f"{name}/store"}
        measure([*own, "make", count], folder, environment)
        print(f"\n| {count:,} runs | wall s | CPU s | MB | Python call s |\n|---|--:|--:|--:|--:|")
        for command, method, options in steps:
            cost = measure([sys.executable, "-m", "afarchive", *command.split()], folder, environment)
            again = (
                method
                and f"{float(measure([*own, method, json.dumps(options)], folder, environment).output):.2f}"
            )
            print(
                f"| `{command}` | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.memory / 1e6:.0f} | {again} |",
                flush=True,
            )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["make", "1000000"]:
            write_million(Path("store"))
        case ["make", size]:
            write_runs(Path("runs.jsonl"), int(size))
        case ["million"]:
            print(hardware())
            table(1_000_000, READS, {})
        case ["growth", *sizes]:
            print(hardware())
            judge = f"rescore --judge {JUDGE} --rubric quick-v1 --votes 1 --concurrency 64 --name main"
            writes = [
                (command, "", {})
                for command in ("import runs.jsonl", "rescore --judge rules", judge, "compact")
            ]
            with server() as variables:
                for size in map(int, sizes or (1000, 10_000, 100_000)):
                    table(size, writes + READS + MORE, variables)
        case [method, options]:
            call(method, json.loads(options))
        case _:
            sys.exit(__doc__)
