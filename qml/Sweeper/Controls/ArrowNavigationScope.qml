import QtQuick

// A focus scope in which an arrow key moves the focus to the nearest control in its direction.
FocusScope {
    id: scope

    // Emitted when there is no control in the arrow's direction. `dy` is -1, 0 or 1.
    signal edgeReached(int dy)

    Keys.onPressed: event => {
        const dx = Number(event.key === Qt.Key_Right) - Number(event.key === Qt.Key_Left);
        const dy = Number(event.key === Qt.Key_Down) - Number(event.key === Qt.Key_Up);
        if ((dx || dy) && !(event.modifiers & ~Qt.KeypadModifier)) {
            event.accepted = true;
            const nextControl = scope.findNearestControl(dx, dy);
            if (nextControl)
                nextControl.forceActiveFocus(Qt.TabFocusReason);
            else
                scope.edgeReached(dy);
        }
    }

    function containsItem(item: Item): bool {
        while (item && item !== scope)
            item = item.parent;
        return item === scope;
    }

    function findNearestControl(dx: int, dy: int): Item {
        const focusedItem = scope.Window.activeFocusItem;
        if (!focusedItem.activeFocusOnTab)
            return focusedItem.nextItemInFocusChain();
        const source = focusedItem.mapToItem(scope, 0, 0, focusedItem.width, focusedItem.height);
        const visitedItems = [focusedItem];
        let bestItem = null;
        let bestCost = Infinity;
        let item = focusedItem.nextItemInFocusChain();
        while (!visitedItems.includes(item)) {
            visitedItems.push(item);
            const target = item.mapToItem(scope, 0, 0, item.width, item.height);
            const gapX = Math.max(target.left - source.right, source.left - target.right);
            const gapY = Math.max(target.top - source.bottom, source.top - target.bottom);
            const isInDirection = dx * (target.x - source.x) + dy * (target.y - source.y) > 0;
            const isSeparated = dx ? gapX > -1 && gapY < 0 : gapY > -1;
            const lateralDistance = Math.max(0, gapX) + Math.abs(target.x - source.x) / 10;
            const cost = dx ? gapX : gapY + lateralDistance / 100;
            if (isInDirection && isSeparated && cost < bestCost && scope.containsItem(item)) {
                bestItem = item;
                bestCost = cost;
            }
            item = item.nextItemInFocusChain();
        }
        return bestItem;
    }
}
