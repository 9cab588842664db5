"""Queries on the QML items of a running app."""


def get_scene_rect(driver, name):
    """Return the rectangle, in window coordinates, of the item whose `objectName` is `name`."""
    return map_to_scene(driver.find_item(name))


def map_to_scene(item):
    return item.mapRectToScene(item.boundingRect())


def collect_texts(driver):
    return {item.property("text") for item in driver.iter_items() if item.inherits("QQuickText")}
