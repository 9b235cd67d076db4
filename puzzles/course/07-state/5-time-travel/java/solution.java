@Test
void typingDiscardsTheFuture() {
    var pad = new Notepad();
    pad.press('a');
    pad.undo();
    pad.press('b');
    pad.redo();
    assertEquals("b", pad.getText());
}
