"""Turns a case file into the items that a run selects."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.casefile.catalog import (
    files_by_op,
    load_once,
    shipped_description,
)
from conformance.casefile.documents import SWEEP_CASE, Case, Loaded
from conformance.casefile.reading import Source
from conformance.errors import unknown
from conformance.formats import format_of_file, get_format
from conformance.formats.onnx.test_data import MODEL_FILES
from conformance.running.composed import ComposedItem
from conformance.running.generated import GeneratedItem
from conformance.running.identity import Identity
from conformance.running.items import Item
from conformance.running.settings import LEVELS, Settings
from conformance.running.shipped import ops_by_shipped_name, shipped_format, shipped_name
from conformance.running.siblings import Siblings
from conformance.running.stored_models import FolderItem, ModelFileItem
from conformance.sampling.custom import schemas_declared_in
from conformance.sampling.description import Cell, Description, commonness, described
from conformance.sampling.graphs import described_graph
from conformance.sampling.recipe import Recipe
from conformance.sampling.validation import check_case, check_description


@dataclass
class Planner:
    settings: Settings
    backend_formats: Collection[str]
    left_out: dict[str, str] = field(default_factory=dict)
    """The formats whose cases cannot run here, and why."""
    expect: Callable[[str], None] = lambda format: None
    """Is told of each format that is about to be planned."""

    def folder_items(self, model: Path) -> list[Item]:
        return self._selected(FolderItem(model)) if self._usable(MODEL_FILES[model.name]) else []

    def node_case_items(self, names: Collection[str] | None = None) -> list[Item]:
        """ONNX's own, or those of them that have these names."""
        if not self._usable("onnx"):
            return []
        from conformance.running.node_cases import node_case_items  # slow to import

        items = node_case_items(names, self._wants_op)
        return [item for item in items if self._selected(item)]

    def file_items(self, path: Path) -> list[Item]:
        if self.is_unwanted(path):
            return []
        documents = load_once(path)
        items: dict[str, Item] = {}
        for loaded in documents:
            for item, source in self._document_items(loaded, documents):
                if items.setdefault(item.identity.id, item) is not item:
                    raise source.error(
                        f"there is already a case {item.identity.case!r} for this op"
                    )
        return list(items.values())

    def is_unwanted(self, path: Path) -> bool:
        """Told without parsing, so that one op's run does not pay for hundreds of shipped files."""
        if (format := shipped_format(path)) is None:
            return False
        if self.settings.ops is not None:
            ops = ops_by_shipped_name(format).get(shipped_name(path))
            if ops and not any(map(self._wants_op, ops)):
                return True
        return not self._usable(format)

    def _usable(self, format: str) -> bool:
        if self.settings.formats is not None and format not in self.settings.formats:
            return False
        unsupported = None if format in self.backend_formats else "the backend does not take them"
        if reason := get_format(format).missing() or unsupported:
            self.left_out[format] = reason
        else:
            self.expect(format)
        return not reason

    def _wants_op(self, op: str) -> bool:
        return self.settings.ops is None or op in self.settings.ops

    def _selected(self, item: Item) -> list[Item]:
        identity: Identity = item.identity
        filters = (self.settings.dtypes, identity.dtype), (self.settings.opsets, identity.opset)
        wanted = all(names is None or value in names for names, value in filters)
        return [item] if wanted and any(map(self._wants_op, identity.ops or [""])) else []

    def _document_items(
        self, loaded: Loaded, siblings: Sequence[Loaded]
    ) -> Iterator[tuple[Item, Source]]:
        document = loaded.document
        cases = [(case, loaded.source["cases"][n]) for n, case in enumerate(document.cases)]
        for case, source in cases:
            if case.model and self._usable(
                name := format_of_file(Path(case.model), document.format)
            ):
                for item in self._selected(ModelFileItem(case, source, name)):
                    yield item, source
        cases = [(case, source) for case, source in cases if not case.model]
        if not LEVELS[self.settings.level].every_cell and shipped_name(loaded.source.path):
            cases = [(case, source) for case, source in cases if not case.expect]
        if document.args is not None or document.graph:
            cases.insert(0, (SWEEP_CASE, loaded.source))
        if self.settings.opsets is not None and not get_format(document.format).opsets:
            return
        if document.graph and document.graph.compose:
            yield from ((item, loaded.source) for item in self._composed_items(loaded))
            return
        for description in self._descriptions(loaded, siblings) if cases else ():
            for case, source in cases:
                for item in self._case_items(description, case, source):
                    yield item, source

    def _descriptions(self, loaded: Loaded, siblings: Sequence[Loaded]) -> list[Description]:
        document = loaded.document
        if document.graph:
            graph = described_graph(loaded)
            if not (
                all(map(self._wants_op, graph.described_ops)) and self._usable(document.format)
            ):
                return []
            check_description(graph)
            return [graph]
        ops = list(filter(self._wants_op, document.op))
        if not (ops and self._usable(document.format)):
            return []
        return [_description_for(op, loaded, siblings) for op in ops]

    def _composed_items(self, loaded: Loaded) -> list[Item]:
        format, description = loaded.document.format, described_graph(loaded)
        ops = list(filter(self._wants_op, files_by_op(format)))
        if not (
            (self.settings.fuzz or self.settings.fuzz_time)
            and len(ops) > 1
            and self._usable(format)
        ):
            return []
        cells = _with_dtypes(list(description.cells(self.settings.opsets)), self.settings.dtypes)
        return [ComposedItem(description, cell, ops) for cell in cells]

    def _case_items(self, description: Description, case: Case, source: Source) -> list[Item]:
        if case.ops and description.op not in case.ops:
            return []
        if case is not SWEEP_CASE:
            check_case(description, case, source)
        level = LEVELS[self.settings.level]
        stated = _stated_cells(description, case, source)
        siblings = Siblings([Recipe(description, case, source, c, level.scale) for c in stated])
        recipes = siblings.recipes
        if (opsets := self.settings.opsets) is not None:
            wanted = [opset for opset in opsets if case.opsets is None or opset in case.opsets]
            cells = _with_dtypes(list(description.cells(wanted)), case.dtypes)
            recipes = [Recipe(description, case, source, cell, level.scale) for cell in cells]
        kept = set(_with_dtypes([recipe.cell for recipe in recipes], self.settings.dtypes))
        recipes = [recipe for recipe in recipes if recipe.cell in kept]
        if recipes and not level.every_cell:
            recipes = [max(recipes, key=lambda recipe: commonness(recipe.cell))]
        return [GeneratedItem(recipe, siblings) for recipe in recipes]


def _description_for(op: str, loaded: Loaded, siblings: Sequence[Loaded]) -> Description:
    """The document's own description, or else one in the same file, or else the shipped one."""
    format = loaded.document.format
    if not (op in schemas_declared_in(loaded.source.path) or get_format(format).versions(op)):
        raise loaded.source["op"].error(unknown(f"{format} op", op, get_format(format).op_names()))
    local = (
        other
        for other in (loaded, *siblings)
        if other.document.args is not None
        and other.document.format == format
        and op in other.document.op
    )
    found = next(local, None) or shipped_description(format, op)
    if found is None:
        raise loaded.source["op"].error(f"{op} has no description yet: add `args` and `accuracy`")
    description = described(found, op)
    check_description(description)
    return description


def _stated_cells(description: Description, case: Case, source: Source) -> list[Cell]:
    cells = list(description.cells(case.opsets))
    spans = [schema.opsets for schema in description.schemas if schema.opsets]
    if case.opsets and not spans:
        raise source["opsets"].error(f"{description.document.format} has no opsets")
    if not cells:
        raise source["opsets"].error(
            f"{description.op} exists at opsets {spans[0].start}..{spans[-1].stop - 1}"
        )
    for dtype in case.dtypes or ():
        if not _with_dtypes(cells, [dtype]):
            allowed = ", ".join(dict.fromkeys(cell.type.name for cell in cells))
            at = " at these opsets" if case.opsets else ""
            raise source["dtypes"].error(f"{description.op} takes no {dtype}{at}, only {allowed}")
    return _with_dtypes(cells, case.dtypes)


def _with_dtypes(cells: Sequence[Cell], dtypes: Collection[str] | None) -> list[Cell]:
    if dtypes is None:
        return list(cells)
    # For an op that takes only sequences, `float32` means sequences of float32.
    by_element = all(cell.type.container for cell in cells)
    return [
        cell
        for cell in cells
        if cell.type.name in dtypes or (by_element and cell.type.element.name in dtypes)
    ]
