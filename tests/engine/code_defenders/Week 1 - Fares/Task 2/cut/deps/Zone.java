package tram.zones;

public enum Zone {
    CENTRE,
    COAST;

    public int surcharge() {
        return this == COAST ? 50 : 0;
    }
}
