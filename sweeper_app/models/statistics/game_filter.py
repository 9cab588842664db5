"""The Progress page's filter, whose options are the boards and kinds that were played."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from sweeper_app.language import translate
from sweeper_app.models.formatting import get_kind_title, get_shape_title
from sweeper_app.models.statistics import formatting
from sweeper_app.rules.kinds import KINDS, RANDOM
from sweeper_app.rules.levels import Level
from sweeper_app.rules.registry import GAMES, SHAPES, list_game_shapes
from sweeper_app.statistics.results import ALL_LEVELS, BoardSize, HistoryQuery, get_board_size

Board = Level | BoardSize


@dataclass(frozen=True)
class GameFilter:
    # The game count by `(board, kind)`. The count is 0 if only a best time exists.
    counts: dict[tuple[Board, str], int] = field(default_factory=dict)
    query: HistoryQuery = field(default_factory=HistoryQuery)

    @property
    def title(self) -> str:
        return f"{_format_board_filter(self.query)} · {_format_kind_filter(self.query)}"

    @property
    def game(self) -> str:
        """The name of the selected game, or "" if the query matches both games."""
        surface = _get_surface_name(self.query.size) if self.query.size else self.query.surface
        return SHAPES[surface].game if surface else ""

    def list_played_boards(self, query: HistoryQuery) -> list[tuple[Board, str]]:
        return [
            board_and_kind for board_and_kind in self.counts if query.matches_board(*board_and_kind)
        ]

    def count_games(self, query: HistoryQuery) -> int:
        return sum(self.counts[board_and_kind] for board_and_kind in self.list_played_boards(query))

    def build_options(self) -> dict[str, list[dict[str, Any]]]:
        board_query = replace(self.query, kind=None)
        return {
            "board": [
                self._build_option(key, _format_board_filter(query), query, board_query)
                for key, query in self._iter_board_options()
            ],
            "kind": [
                self._build_option(key, _format_kind_filter(query), query, self.query)
                for key, query in self._iter_kind_options()
            ],
        }

    def select_option(self, key: str) -> GameFilter:
        """Return the filter with option `key` selected.

        Selecting a board keeps the current kind if that board was played in that kind. Otherwise
        the board's most played kind is selected.
        """
        if query := dict(self._iter_kind_options()).get(key):
            return replace(self, query=query)
        query = dict(self._iter_board_options())[key]
        if query.size:
            kinds = (kind for _, kind in self.list_played_boards(query))
            counts = {candidate: self.counts[query.size, candidate] for candidate in kinds}
            kind = max(
                counts, key=lambda candidate: (candidate == self.query.kind, counts[candidate])
            )
            query = replace(query, kind=kind)
        return replace(self, query=query)

    def _build_option(
        self, key: str, title: str, query: HistoryQuery, selected_query: HistoryQuery
    ) -> dict[str, Any]:
        count = formatting.format_count(self.count_games(query))
        return {"key": key, "title": title, "count": count, "selected": query == selected_query}

    def _iter_board_options(self) -> Iterator[tuple[str, HistoryQuery]]:
        played_boards = {board for board, _ in self.counts}
        custom_sizes = sorted(board for board in played_boards if isinstance(board, BoardSize))
        boards = [board for board in (*ALL_LEVELS, *custom_sizes) if board in played_boards]
        if len(boards) > 1:
            yield "all-boards", HistoryQuery()
        for surface in SHAPES:
            surface_boards = [board for board in boards if _get_surface_name(board) == surface]
            if 1 < len(surface_boards) < len(boards):
                yield surface, HistoryQuery(surface=surface)
            yield from (
                (f"{surface}-{formatting.format_size_key(board)}", HistoryQuery(size=board))
                for board in surface_boards
            )

    def _iter_kind_options(self) -> Iterator[tuple[str, HistoryQuery]]:
        board_query = replace(self.query, kind=None)
        kinds = {kind for _, kind in self.list_played_boards(board_query)}
        if len(kinds) > 1 or not board_query.size:
            yield "all-kinds", board_query
        yield from ((kind, replace(board_query, kind=kind)) for kind in KINDS if kind in kinds)


def _get_surface_name(board: Board) -> str:
    return get_board_size(board, RANDOM).surface


def _format_board_filter(query: HistoryQuery) -> str:
    if query.size:
        return formatting.format_board_name(query.size)
    if not query.surface:
        return translate("History", "All boards")
    game = SHAPES[query.surface].game
    return get_shape_title(query.surface) if len(list_game_shapes(game)) > 1 else GAMES[game].title


def _format_kind_filter(query: HistoryQuery) -> str:
    return get_kind_title(query.kind) if query.kind else translate("History", "All kinds")
