import java.util.ArrayList;
import java.util.List;

class Menu {
    enum Pizza { GARDEN, OCEAN, SPECIAL }

    /** What goes on each pizza, in order. */
    static List<String> toppings(Pizza pizza) {
        List<String> all = new ArrayList<>();
        if (pizza != Pizza.OCEAN) {
            all.addAll(List.of("olive", "onion"));
        }
        if (pizza != Pizza.GARDEN) {
            all.addAll(List.of("tuna", "prawn"));
        }
        if (pizza == Pizza.GARDEN) {
            all.add("basil");
        } else if (pizza == Pizza.OCEAN) {
            all.add("lemon");
        }
        return all;
    }
}
