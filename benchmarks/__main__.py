"""Runs suites and prints their tables, or writes them into the docs.

A suite is a function `suite_<name>` in a module `bench_*.py`. It yields rows, and its docstring is
the method. In the docs its table stands between `<!-- name -->` and `<!-- /name -->`.
"""

import importlib
import inspect
import os
import platform
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import click

import sparsal
from benchmarks.harness import Row

HERE = Path(__file__).parent
DOCS = HERE.parent / "docs"
Suite = Callable[[], Iterable[Row]]


def find_suites() -> dict[str, str]:
    """Each suite's module, found without importing it, since a peer may not be installed."""
    return {
        name: path.stem
        for path in sorted(HERE.glob("bench_*.py"))
        for name in re.findall(r"^def suite_(\w+)", path.read_text("utf-8"), re.MULTILINE)
    }


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    text = cpuinfo.read_text() if cpuinfo.exists() else ""
    # A virtual machine may hide the model, but not the generation.
    found = re.search(r"cpu family\s*: (\d+).*?model name\s*: ([^\n]*)", text, re.DOTALL)
    cpu = f"{found[2]} (family {found[1]})" if found else platform.processor()
    info = sparsal.build_info()
    return f"{cpu}, {os.cpu_count()} cores, {info['simd']}, {info['compiler']}"


def run(name: str, suite: Suite) -> str:
    """Print the suite's table as its rows come, and return it with its method, as Markdown."""
    click.echo(f"\n## {name}\n")
    lines: list[str] = []
    titles: list[str] = []
    for row in suite():
        new = []
        if not titles:
            titles = list(row)
            new = ["| " + " | ".join(titles) + " |", "|---" * len(titles) + "|"]
        new.append("| " + " | ".join(str(row.get(title, "")) for title in titles) + " |")
        click.echo("\n".join(new))
        lines += new
    method = f"{inspect.getdoc(suite)}\n(`python -m benchmarks {name}`; {hardware()}.)"
    return "\n".join([method, "", *lines])


def write_into_docs(name: str, text: str) -> None:
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    for page in DOCS.glob("*.md"):
        before, found, rest = page.read_text("utf-8").partition(start)
        if found:
            page.write_text(f"{before}{start}\n{text}\n\n{end}{rest.partition(end)[2]}", "utf-8")
            return
    raise click.ClickException(f"no page of the docs has {start}")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(find_suites())))
@click.option("--write", is_flag=True, help="Put the tables into the docs.")
def main(names: tuple[str, ...], write: bool) -> None:
    suites = find_suites()
    for name in names or suites:
        module = importlib.import_module(f"benchmarks.{suites[name]}")
        text = run(name, getattr(module, f"suite_{name}"))
        if write:
            write_into_docs(name, text)


if __name__ == "__main__":
    main()
