package tram;

import tram.zones.Zone;

public class Fare {
    public int price(int age, Zone zone) {
        if (Math.floorDiv(age, 6) <= 0) {
            return 0;
        }
        return base() + zone.surcharge();
    }

    private int base() {
        return 200;
    }
}
