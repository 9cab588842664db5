import QtQuick
import Sweeper.Models

// Base type of the board views. Holds the models that a view shares with its `BoardInput`.
Item {
    id: view

    required property CurrentGame game
    required property BoardCursor cursor
    required property PointerController pointer
    required property SettingsModel settings
    readonly property BoardModel board: view.game.board

    // Returns the unrolled position of the centre of `cell`, on the lap that is in view.
    function findCellCentre(cell: int): point {
        return Qt.point(cell % view.board.cols + 0.5, Math.floor(cell / view.board.cols) + 0.5);
    }

    // Derived types override both functions. An unrolled position has the column as x.
    // Returns the unrolled position at a view point, or null if the point misses the surface.
    function mapToBoard(x: real, y: real): var {
        return null;
    }

    function mapFromBoard(unrolledColumn: real, unrolledRow: real): point {
        return Qt.point(0, 0);
    }
}
