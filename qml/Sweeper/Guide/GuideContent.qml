import QtQuick
import Sweeper.Models

// The sections and topics of both guides. A topic has an `imageName` (a shape's image) or a
// `diagram` of mines and moves, with an optional `overlay` for `cell` (see `example_board.py`).
QtObject {
    id: guide

    // The shape of the current game, or else the shape selected in the menu.
    required property string shape

    readonly property var flatSections: [
        {
            title: qsTr("The rules"),
            topics: guide.ruleTopics
        },
        {
            title: qsTr("While you play"),
            topics: [...guide.flatViewTopics, ...guide.playTopics]
        },
        {
            title: qsTr("Tips"),
            topics: guide.tipTopics
        }
    ]
    readonly property var loopSections: [
        {
            title: qsTr("Boards that loop"),
            topics: guide.listLoopTopics()
        },
        {
            title: qsTr("The rules"),
            topics: guide.ruleTopics
        },
        {
            title: qsTr("While you play"),
            topics: [...guide.loopViewTopics, ...guide.playTopics]
        }
    ]

    readonly property var ruleTopics: [
        {
            name: "numbers",
            title: qsTr("Numbers count mines"),
            text: qsTr("Tap or click a cell to open it. Its number counts the mines that touch "
                       + "it, corners included. The lit 3 has three."),
            diagram: ["##*#*###", "#....*##", "#*..*###", "###*###*"],
            overlay: "mines",
            cell: [1, 3]
        },
        {
            name: "first-move",
            title: qsTr("The first move is safe"),
            text: qsTr("Your first cell never touches a mine. A blank cell opens its neighbours, "
                       + "and so on up to the nearest numbers. Flags are left alone."),
            diagram: ["*#####*#", "###.####", "*#####*#", "#*###*##"],
            overlay: "cursor",
            cell: [1, 3]
        },
        {
            name: "marks",
            title: qsTr("Flags and question marks"),
            text: qsTr(
                      "Right-click or hold a cell to flag it, and again for a question mark. With "
                      + "Flag on, a tap does it. A flagged cell stays closed, and THREAT shows "
                      + "mines minus flags."),
            diagram: ["#F#?q#*#", "......q#", "......F#", "..F...#*"]
        },
        {
            name: "chord",
            title: qsTr("Open several at once"),
            text: qsTr("When a number has all its flags, middle-click it or press both buttons "
                       + "to open the rest. That is a chord. Settings lets a plain tap do it too."),
            diagram: ["..F###*#", "....####", "...F##*#", "....#*##"],
            overlay: "deduction",
            cell: [1, 3]
        },
        {
            name: "win",
            title: qsTr("Open every safe cell to win"),
            text: qsTr("You win the moment that only mines are left closed. You need no flags "
                       + "for that."),
            diagram: ["..*.....", "......*.", ".F......", "....*..*"]
        },
        {
            name: "loss",
            title: qsTr("One mine ends the game"),
            text: qsTr("The mine that you hit stands on red, and the others light up. Wrong "
                       + "flags are crossed out."),
            diagram: ["...*##*#", "....X###", "....f#F#", "...F#*#*"]
        }
    ]

    readonly property var playTopics: [
        {
            name: "input",
            title: qsTr("Changing your mind"),
            text: qsTr("A click acts where you let go, so you can steer it to another cell. A "
                       + "drag never opens one. To cancel a tap, lift your finger once the ring is "
                       + "half full."),
            diagram: ["...F##*#", "....####", "....F##*", ".....*##"],
            overlay: "cursor",
            cell: [1, 4]
        },
        {
            name: "saving",
            title: qsTr("Stop whenever you like"),
            text: qsTr("Every move is saved, and the clock counts only the time that you play. "
                       + "Continue brings the game back, and a new level waits for the next new "
                       + "game."),
            diagram: ["F...F#*#", ".....###", "..F..F#*", "......*#"]
        },
        {
            name: "kinds",
            title: qsTr("Boards without bad luck"),
            text: qsTr("On a Random board you may have to guess, as here. On a Fair board such a "
                       + "guess never loses. On a No-Guess board, logic alone is enough."),
            diagram: ["*.....F.", "#..F....", "FF......", ".....F.."],
            overlay: "guesses"
        },
        {
            name: "hint",
            title: qsTr("Hints and odds"),
            text: qsTr("Hint lights the numbers to look at, and then explains the move. Odds "
                       + "shows each cell's chance of a mine. A game with such help sets no best "
                       + "time."),
            diagram: ["#*###*##", "##....*#", "#*....##", "###*###*"],
            overlay: "probabilities"
        },
        {
            name: "pencil",
            title: qsTr("The pencil"),
            text: qsTr("Pencil tries out an idea and opens nothing. Tap a cell to suppose that "
                       + "it is safe, and again for a mine. The numbers show what they "
                       + "still need."),
            diagram: ["#*###*#*", "*##*##*#", "#......#", "*......*"],
            overlay: "pencil",
            cell: [1, 4]
        }
    ]

    readonly property var flatViewTopics: [
        {
            name: "flat-view",
            title: qsTr("Getting about"),
            text: qsTr("Pinch or use the wheel to zoom, and drag a board that is larger than the "
                       + "window. Tap the AI face for a new board of the same level."),
            diagram: ["#*##*.....F#*#", "##*#.......###", "*###F..F...F*#", "##*#.......###",
                "#*##....F..*#*", "###F.......###", "*###...F...F*#"]
        }
    ]

    readonly property var tipTopics: [
        {
            name: "edges",
            title: qsTr("Start at the edges"),
            text: qsTr("Work from the edges of open areas. A number with just as many closed "
                       + "neighbours names its mines. The lit 2 touches only two closed cells."),
            diagram: ["........", "....**##", "....###*", "...*##*#"],
            overlay: "deduction",
            cell: [0, 4]
        },
        {
            name: "subtract",
            title: qsTr("Subtract your flags"),
            text: qsTr("Take the flags around a number away from it. The lit 1 has its mine "
                       + "already, so its other neighbours are safe."),
            diagram: ["........", "........", "..F##*#*", "..##*###"],
            overlay: "deduction",
            cell: [1, 3]
        },
        {
            name: "guess",
            title: qsTr("When nothing is certain"),
            text: qsTr("Note a maybe with a question mark. If you must guess, guess where mines "
                       + "are least likely. A 1 is a better neighbour than a 4."),
            diagram: ["####**##", "#.###.*#", "##*#*###", "#######*"],
            overlay: "probabilities"
        }
    ]

    readonly property var shapeTopics: [
        {
            name: "mobius",
            title: qsTr("One side, one edge"),
            text: qsTr("The board is a strip, joined into a loop with a half twist. A cell is "
                       + "the same cell from either face."),
            imageName: "strip"
        },
        {
            name: "cylinder",
            title: qsTr("The cylinder"),
            text: qsTr("A cylinder is a loop with no twist. It has two edges, and each row meets "
                       + "itself at the seam."),
            imageName: "cylinder"
        },
        {
            name: "torus",
            title: qsTr("The torus"),
            text: qsTr("A torus has two seams and no edge, so every cell has eight neighbours. "
                       + "Drag it up and down too, to reach the cells inside the hole."),
            imageName: "torus"
        },
        {
            name: "klein",
            title: qsTr("The Klein bottle"),
            text: qsTr("This is a Möbius strip whose top row also joins its bottom row. It "
                       + "passes through itself, but the cells that meet there are not "
                       + "neighbours."),
            imageName: "klein"
        }
    ]

    readonly property var seamTopics: [
        {
            name: "seam",
            title: qsTr("The seam is no wall"),
            text: qsTr("The ends meet at the orange seam, and cells that touch there are "
                       + "neighbours. The lit 2 counts two mines beyond it. With a twist, the top "
                       + "row runs on as the bottom row."),
            diagram: ["###*#...", "####*...", "*##*#...", "*#*##*##"],
            shape: "mobius",
            overlay: "mines",
            cell: [1, 7]
        },
        {
            name: "overview",
            title: qsTr("Nothing gets lost"),
            text: qsTr("The overview shows the whole loop: tap it to go there. Next finds "
                       + "unfinished cells. View unrolls the board into a flat ribbon, like this "
                       + "one."),
            diagram: [".....F###*#...", "..F...#*###F..", "......###*#...", ".....F#*###.F.",
                "..F...####*...", ".....*##*##F.."],
            shape: "cylinder"
        }
    ]

    readonly property var loopViewTopics: [
        {
            name: "loop-view",
            title: qsTr("Getting about"),
            text: qsTr("Drag along the board to bring its cells round, or beside it to turn it. "
                       + "Pinch or use the wheel to zoom. A tap on a tiny cell only brings it "
                       + "closer."),
            imageName: Registry.getShape(guide.shape).iconPrefix
        }
    ]

    // Returns the topic of `shape`, then `seamTopics`, then the topics of the other shapes.
    function listLoopTopics(): var {
        const currentTopics = guide.shapeTopics.filter(topic => topic.name === guide.shape);
        const otherTopics = guide.shapeTopics.filter(topic => topic.name !== guide.shape);
        return [...currentTopics, ...guide.seamTopics, ...otherTopics];
    }
}
