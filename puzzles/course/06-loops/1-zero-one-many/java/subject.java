import java.util.List;

class RollCall {
    /** "nobody", "Ana", "Ana and Bo", "Ana, Bo and Cy". */
    static String list(List<String> names) {
        String text = "nobody";
        for (int i = 0; i < names.size(); i++) {
            if (i == 0) {
                text = "";
            } else if (i == names.size() - 1) {
                text += " and ";
            } else {
                text += ", ";
            }
            text += names.get(i);
        }
        return text;
    }
}
