"""Tests that a `Mode` subclass alone controls the behaviour of the other models."""

from harness.model_actions import start_game
from sweeper_app.formats.save import Save
from sweeper_app.models.game.mode import Capabilities, Mode
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.surface import Surface


class FlagsOnlyMode(Mode):
    capabilities = Capabilities(allows_help=False)

    def __init__(self, parent):
        super().__init__(parent)
        self.calls = []

    def get_caption(self):
        return "Flags only"

    def accept_move(self, action, cell):
        return action is Action.FLAG

    def get_command_overrides(self):
        return {"left": lambda: self.calls.append("left")}

    def restart(self):
        self.calls.append("restart")

    def undo(self):
        self.calls.append("undo")
        return True


def load_flags_only_mode(models):
    mode = FlagsOnlyMode(models.game)
    session = create_session_from_diagram(Surface("flat", 2, 4), ["..*#", "..#*"], Clock())
    models.game.load(Save(session, slot=None), mode)
    return mode


def test_mode_overrides_control_moves_commands_and_caption(models):
    mode = load_flags_only_mode(models)
    models.inputMapper.tap(3)
    models.inputMapper.mark(2)
    assert list(models.game.tiles[2:4]) == [Tile.FLAG, Tile.CLOSED]
    for action in ("left", "new_game", "undo", "hint", "odds"):
        models.commands.run(action)
    assert mode.calls == ["left", "restart", "undo"]
    assert not any(
        (models.coach.isOpen, models.probabilityOverlay.active, models.helpConfirmation.pending)
    )
    assert (models.captions.title, models.captions.notes) == ("Flags only", "")
    assert (mode.property("allowsHelp"), mode.property("playable")) == (False, True)


def test_unsaved_mode_preserves_and_restores_previous_game(models):
    start_game(models, seed=1)
    models.inputMapper.tap(40)
    game_id, tiles = models.game.game_id, models.game.tiles
    load_flags_only_mode(models)
    models.inputMapper.mark(2)
    assert not models.game.session.clock.running
    assert models.game.session.clicks is None
    assert models.profile.games.list_game_ids() == {game_id}
    models.commands.run("leave")
    assert (models.game.game_id, models.game.tiles) == (game_id, tiles)
    assert models.game.session.clock.running
