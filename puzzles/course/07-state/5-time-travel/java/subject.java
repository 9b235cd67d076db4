/**
 * A text with undo and redo.
 * Typing discards whatever could have been redone.
 */
class Notepad {
    private String text = "";
    private String undone = "";

    void press(char key) {
        text += key;
        undone = "";
    }

    void undo() {
        if (!text.isEmpty()) {
            int last = text.length() - 1;
            undone = text.charAt(last) + undone;
            text = text.substring(0, last);
        }
    }

    void redo() {
        if (!undone.isEmpty()) {
            text += undone.charAt(0);
            undone = undone.substring(1);
        }
    }

    String getText() {
        return text;
    }
}
