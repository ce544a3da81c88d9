"""The CSV tables that `dvc plots` embeds in its HTML page."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from turnstate.io.json_files import write_text
from turnstate.io.spreadsheet import Cell, escape_formula

DECIMALS = 6


def write_plot_table(
    path: Path, rows: Sequence[Mapping[str, object]], plotted_columns: Sequence[str] = ()
) -> None:
    """DVC cannot plot a table without rows, so it gets one blank row of `plotted_columns`."""
    rows = rows or [dict.fromkeys(plotted_columns)]
    text = io.StringIO()
    columns = dict.fromkeys(column for row in rows for column in row)
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(
        {
            column: round(cell, DECIMALS) if isinstance(cell, float) else escape_plot_cell(cell)
            for column, cell in row.items()
        }
        for row in rows
    )
    write_text(path, text.getvalue())


def escape_plot_cell(cell: Cell) -> Cell | str:
    """Make a cell inert both in a spreadsheet and in the page of `dvc plots`.

    DVC writes cells into a script element without escaping `<`, so `</script>` or `<!--` in a slot
    or domain name would be parsed as HTML. The fullwidth less-than sign has no meaning in HTML.
    """
    if isinstance(cell, str):
        return escape_formula(cell.replace("<", "\N{FULLWIDTH LESS-THAN SIGN}"))
    return cell
