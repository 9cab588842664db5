"""Conversion of a `StepChain` into a sequence of `CoachMessage` objects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sweeper_app.coach.message import CoachMessage, CountLabel, HighlightedClue
from sweeper_app.coach.regions import CountedRegion
from sweeper_app.coach.step_messages import Sentence, describe_step, describe_trial_result
from sweeper_app.language import format_message, translate
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.patterns import TRIAL, classify_step, classify_variant
from sweeper_app.solver.steps.pruning import iter_step_states
from sweeper_app.solver.steps.search import StepChain
from sweeper_app.solver.steps.step import DeductionState, Rule, Step

CLUE_COLOUR_COUNT = 4
_MAX_HIGHLIGHTED_CLUES = 6
# The radius, in cells, of the region highlighted around a target that has no step chain.
_REGION_RADIUS = 5


def build_walkthrough(position: Position, chain: StepChain) -> list[CoachMessage]:
    """Return messages: the first only highlights the clues, and the last targets `chain.cell`."""
    if not chain.steps:
        return _create_fallback_messages(position, chain)
    return [
        _create_intro_message(position, chain),
        *_iter_ghost_mine_messages(position, chain),
        *build_proof_messages(position, chain),
    ]


def build_proof_messages(position: Position, chain: StepChain) -> list[CoachMessage]:
    """Return the messages that prove `chain.cell`, with no introduction."""
    if not chain.steps:
        return _create_fallback_messages(position, chain)[1:]
    messages = list(_iter_unproved_flag_messages(position, chain))
    for _, step_messages in iter_step_messages(position, chain):
        messages += step_messages
    # A pair's second sentence is redundant if its first sentence settles `chain.cell`.
    if chain.steps[-1].rule is Rule.PAIR and not messages[-1].new_cells >> chain.cell & 1:
        messages.pop()
    target_kind = "mine" if chain.is_mine else "safe"
    last_message = messages[-1] = replace(
        messages[-1], target_cells=1 << chain.cell, target_kind=target_kind
    )
    if _is_wrong_flag(position, chain):
        text = translate("Coach", "So the ringed flag is wrong. Take it away.")
        messages.append(replace(last_message, text=text, pattern=None, variant=None))
    return messages


def iter_step_messages(
    position: Position, chain: StepChain
) -> Iterator[tuple[Step, list[CoachMessage]]]:
    clue_set = ClueSet(position)
    start_state = clue_set.create_initial_state(chain.known_mines)
    # The state before the outermost active trial, and the stack of assumed cell masks.
    proved_state, assumed_cells = start_state, list[int]()
    threat_explained, previous_clues = False, tuple[int, ...]()
    variant: str | None = None
    chain_cells = _collect_chain_cells(position, chain)

    def create_message(text: str, state: DeductionState, pattern: str | None) -> CoachMessage:
        certain_state = proved_state if assumed_cells else state
        return CoachMessage(
            text,
            mines=certain_state.mines & ~(position.flags & chain.known_mines),
            safe=start_state.unknown & ~certain_state.unknown & ~certain_state.mines,
            assumed_mines=state.mines & ~certain_state.mines,
            assumed_safe=certain_state.unknown & ~state.unknown & ~state.mines,
            target_cells=assumed_cells[-1] if assumed_cells else 0,
            pattern=pattern,
            focus_cells=chain_cells,
        )

    states = [
        state for _, state in iter_step_states([*chain.steps, Step(Rule.NUMBER)], start_state)
    ]
    for step, state, next_state in zip(chain.steps, states, states[1:], strict=False):
        if step.rule is Rule.SUPPOSE:
            proved_state = proved_state if assumed_cells else state
            assumed_cells.append(step.resolved_cells)
        messages, displayed_state, pattern = [], state, classify_step(clue_set, step, state)
        remaining_mines = clue_set.get_mine_count_clue(state)[1]
        if (
            step.uses_mine_count
            and not threat_explained
            and (text := _format_threat_note(position, state))
        ):
            note = create_message(text, state, pattern)
            messages.append(replace(note, remaining_mines=remaining_mines))
            threat_explained = True
        highlighted_clues = _highlight_clues(clue_set, step, state)
        sentences = describe_step(clue_set, step, state)
        if step.rule is Rule.GROUPS and step.clues == previous_clues:
            sentences = sentences[-1:]  # the previous step has introduced the same regions
        else:
            variant = classify_variant(clue_set, step, state)
        previous_clues = step.clues
        for sentence in sentences:
            displayed_state = displayed_state.apply_step(
                step._replace(mines=sentence.mines, safe=sentence.safe)
            )
            message = replace(
                create_message(sentence.text, displayed_state, pattern),
                new_cells=sentence.mines | sentence.safe,
                variant=variant,
                remaining_mines=remaining_mines if step.uses_mine_count else None,
            )
            if step.rule is not Rule.SUPPOSE:
                unknown_cells = displayed_state.unknown
                message = _add_regions(
                    position, message, step, sentence, highlighted_clues, unknown_cells
                )
            messages.append(message)
        if step.rule is Rule.CONTRADICTION:
            messages[-1] = _mark_violated_clue(position, messages[-1], step)
            assumed_cells.pop()
            result = create_message(describe_trial_result(step), next_state, TRIAL)
            target_kind = "guess" if assumed_cells else "mine" if step.mines else "safe"
            messages.append(
                replace(
                    result,
                    new_cells=step.resolved_cells,
                    target_cells=step.resolved_cells,
                    target_kind=target_kind,
                )
            )
        yield step, messages


def _add_regions(
    position: Position,
    message: CoachMessage,
    step: Step,
    sentence: Sentence,
    highlighted_clues: dict[int, HighlightedClue],
    unknown_cells: int,
) -> CoachMessage:
    """Return `message` with the regions of `sentence` tinted and labelled, and the rest dimmed."""
    regions = [region for region in sentence.regions if region.cells]
    counted_cells = sum(region.cells for region in regions)
    clues = tuple(
        highlighted_clues[cell]._replace(cells=position.clues[cell][0] & counted_cells)
        for cell in sentence.clue_cells
    )
    labels = tuple(
        CountLabel(
            _select_label_cell(position, region, message.target_cells),
            region.cells,
            region.bound,
            region.mine_count,
            0 if region.clue_cell is None else highlighted_clues[region.clue_cell].colour_index,
        )
        # The overlay marks of a concluded region already show its count.
        for region in regions
        if region.cells & unknown_cells
    )
    return replace(
        message,
        clues=clues,
        labels=labels,
        region=sum(region.cells for region in regions if region.clue_cell is None),
        focus_cells=(
            position.closed
            if step.uses_mine_count
            else collect_clue_cells(position, sentence.clue_cells)
        ),
    )


def _select_label_cell(position: Position, region: CountedRegion, target_cells: int) -> int:
    """Return the most central cell of `region`, avoiding rings and flags."""
    occupied_cells = target_cells | position.flags
    return min(
        list_cells(region.cells & ~occupied_cells or region.cells),
        key=lambda cell: (-(to_mask(position.neighbours[cell]) & region.cells).bit_count(), cell),
    )


def _mark_violated_clue(position: Position, message: CoachMessage, step: Step) -> CoachMessage:
    if step.uses_mine_count:
        return message
    violated_clue, *other_clues = message.clues
    # Emphasize the overlay marks adjacent to the clue, because they cause the violation.
    adjacent_cells = position.clues[violated_clue.cell][0]
    return replace(
        message,
        clues=(violated_clue._replace(is_violated=True), *other_clues),
        new_cells=adjacent_cells,
    )


def _highlight_clues(
    clue_set: ClueSet, step: Step, state: DeductionState
) -> dict[int, HighlightedClue]:
    position, highlighted_clues = clue_set.position, dict[int, HighlightedClue]()
    for clue_cell in step.clues:
        cells, remaining_mines = clue_set.get_residual_clue(clue_cell, state)
        adjacent_cells = {
            other for cell in (clue_cell, *list_cells(cells)) for other in position.neighbours[cell]
        }
        used_colours = [
            clue.colour_index
            for clue in highlighted_clues.values()
            if clue.cells & to_mask(adjacent_cells) or len(highlighted_clues) < CLUE_COLOUR_COUNT
        ]
        # In a step that uses the mine count, colour 0 is reserved for the cells of no clue.
        colour_index = min(range(step.uses_mine_count, CLUE_COLOUR_COUNT), key=used_colours.count)
        displayed_count = (
            None
            if remaining_mines == position.tiles[clue_cell] or remaining_mines < 0
            else remaining_mines
        )
        highlighted_clues[clue_cell] = HighlightedClue(
            clue_cell, cells, displayed_count, colour_index
        )
    return highlighted_clues


def _format_threat_note(position: Position, state: DeductionState) -> str:
    threat = position.mine_count - position.flags.bit_count()
    remaining_mines = position.mine_count - state.mines.bit_count()
    if threat == remaining_mines or remaining_mines < 0:
        return ""
    text = translate(
        "Steps",
        "THREAT shows %1, but it goes by your flags. "
        "The mines known here leave %n mine(s) to find.",
        "",
        remaining_mines,
    )
    return format_message(text, threat)


def _create_intro_message(position: Position, chain: StepChain) -> CoachMessage:
    steps = chain.steps
    distinct_clues = dict.fromkeys(clue_cell for step in steps for clue_cell in step.clues)
    clue_cells = list(distinct_clues)[:_MAX_HIGHLIGHTED_CLUES]
    if _is_wrong_flag(position, chain):
        text = translate("Coach", "One of your flags is wrong. Look near the lit numbers.")
    elif any(step.rule is Rule.SUPPOSE for step in steps):
        text = translate(
            "Coach", "No simple step is left. Try a cell near the lit numbers, and see what breaks."
        )
    elif any(step.uses_mine_count for step in steps):
        text = translate("Coach", "Look at how many mines are left.")
    elif len(clue_cells) == 1:
        text = translate("Coach", "Look at the lit number.")
    else:
        text = translate("Coach", "Look at the lit numbers together.")
    return CoachMessage(
        text,
        tuple(map(HighlightedClue, clue_cells)),
        focus_cells=_collect_chain_cells(position, chain),
        is_intro=True,
    )


def _iter_ghost_mine_messages(position: Position, chain: StepChain) -> Iterator[CoachMessage]:
    """Yield a message for the mines of `chain.known_mines` that have no flag, if there are any."""
    if unflagged_mines := chain.known_mines & ~position.flags:
        text = translate(
            "Coach", "The ghost mines are certain: each lies by a number that has no other room."
        )
        new_cells = unflagged_mines & collect_clue_cells(position, _list_chain_clues(chain))
        # Highlight one clue that proves each of `new_cells`.
        proving_clues = {
            cell: clue_cell
            for cell in list_cells(new_cells)
            for clue_cell in position.neighbours[cell]
            if clue_cell in position.clues
            and position.clues[clue_cell][0].bit_count() == position.clues[clue_cell][1]
        }
        clue_cells = sorted(set(proving_clues.values()))
        # Mark all mines of those clues, or a clue would appear to have room elsewhere.
        clue_mines = collect_clue_cells(position, clue_cells)
        yield CoachMessage(
            text,
            tuple(map(HighlightedClue, clue_cells)),
            mines=unflagged_mines | clue_mines & ~position.flags,
            new_cells=new_cells,
            focus_cells=clue_mines or unflagged_mines,
        )


def _iter_unproved_flag_messages(position: Position, chain: StepChain) -> Iterator[CoachMessage]:
    nearby_cells = collect_clue_cells(position, _list_chain_clues(chain))
    if unproved_flags := position.flags & nearby_cells & ~chain.known_mines & ~(1 << chain.cell):
        text = translate(
            "Coach", "The ringed flags are not certain, so they count as closed cells."
        )
        yield CoachMessage(
            text,
            mines=chain.known_mines & ~position.flags,
            target_cells=unproved_flags,
            focus_cells=_collect_chain_cells(position, chain),
        )


def _list_chain_clues(chain: StepChain) -> list[int]:
    return [clue_cell for step in chain.steps for clue_cell in step.clues]


def _collect_chain_cells(position: Position, chain: StepChain) -> int:
    """Return the mask of the clues and the closed cells that any step of `chain` involves."""
    clue_cells = _list_chain_clues(chain)
    uses_mine_count = any(step.uses_mine_count for step in chain.steps)
    closed_cells = position.closed if uses_mine_count else collect_clue_cells(position, clue_cells)
    return closed_cells | to_mask(set(clue_cells))


def _create_fallback_messages(position: Position, chain: StepChain) -> list[CoachMessage]:
    distances = position.compute_distances(chain.cell)
    nearby_clues = [
        clue_cell for clue_cell in position.clues if distances[clue_cell] <= _REGION_RADIUS
    ]
    region = collect_clue_cells(position, nearby_clues) | 1 << chain.cell
    intro_text = translate(
        "Coach",
        "There is a sure move among the tinted cells, but the coach finds no short way to it.",
    )
    if chain.is_mine:
        text = translate(
            "Coach", "The ringed cell is a mine in every layout that fits the numbers."
        )
    else:
        text = translate("Coach", "The ringed cell is safe in every layout that fits the numbers.")
    target_kind = "mine" if chain.is_mine else "safe"
    return [
        CoachMessage(intro_text, region=region, new_cells=region, is_intro=True),
        CoachMessage(text, region=region, target_cells=1 << chain.cell, target_kind=target_kind),
    ]


def collect_clue_cells(position: Position, clue_cells: Sequence[int]) -> int:
    cells = 0
    for clue_cell in clue_cells:
        cells |= position.clues[clue_cell][0]
    return cells


def _is_wrong_flag(position: Position, chain: StepChain) -> bool:
    return not chain.is_mine and bool(position.flags >> chain.cell & 1)
