"""Helper for UI tests that need the result dialog."""


def wait_for_dialog(driver):
    """Skip the result dialog's input guard and assert that the dialog accepts input."""
    driver.skip_input_guard()
    assert driver.evaluate_expression("endDialog", "acceptsInput")
