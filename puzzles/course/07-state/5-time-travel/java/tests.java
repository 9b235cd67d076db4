@Test
void undoes() {
    var pad = new Notepad();
    pad.press('a');
    pad.undo();
    pad.undo();
    pad.press('b');
    assertEquals("b", pad.getText());
}

@Test
void redoes() {
    var pad = new Notepad();
    pad.press('a');
    pad.press('b');
    pad.undo();
    pad.undo();
    pad.redo();
    pad.redo();
    pad.redo();
    assertEquals("ab", pad.getText());
}
