import QtQuick
import QtQuick.Shapes
import "../Theme"

// A line chart with a gradient fill and a circular marker at `currentIndex`.
Plot {
    id: plot

    readonly property var path: {
        const area = plot.plotArea;
        const mapToArea = point => Qt.point(point.x * area.width, (1 - point.y) * area.height);
        return Array.from(plot.points, mapToArea);
    }

    Shape {
        anchors.fill: parent
        visible: plot.path.length > 1
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeWidth: -1
            fillGradient: LinearGradient {
                y2: plot.plotArea.height

                GradientStop {
                    position: 0
                    color: Theme.withAlpha(plot.tint, Theme.undecorated ? 0 : 0.32)
                }

                GradientStop {
                    position: 1
                    color: Theme.withAlpha(plot.tint, 0)
                }
            }

            PathPolyline {
                path: {
                    const area = plot.plotArea;
                    const bottomLeft = Qt.point(0, area.height);
                    return [bottomLeft, ...plot.path, Qt.point(area.width, area.height)];
                }
            }
        }

        ShapePath {
            strokeColor: plot.tint
            strokeWidth: Theme.toPx(2)
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin

            PathPolyline {
                path: plot.path
            }
        }
    }

    Rectangle {
        x: (plot.path[plot.currentIndex]?.x ?? 0) - width / 2
        y: (plot.path[plot.currentIndex]?.y ?? 0) - width / 2
        width: Theme.toPx(12)
        height: width
        radius: width / 2
        visible: plot.currentPoint !== null
        color: Theme.text
        border.color: plot.tint
        border.width: Theme.toPx(2)
    }
}
