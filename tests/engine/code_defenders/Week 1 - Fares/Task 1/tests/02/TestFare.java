package tram;

import static org.junit.Assert.*;

import org.junit.Test;
import tram.zones.Zone;

public class TestFare {
    @Test(timeout = 4000)
    public void test() {
        assertEquals(0, new Fare().price(2, Zone.CENTRE));
    }
}
