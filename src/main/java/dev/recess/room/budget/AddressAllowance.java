package dev.recess.room.budget;

/** How many bytes the requests from one address may still add to the store. */
public interface AddressAllowance {

    /** Refuses with {@code rate-limited} if the address has not that much left. */
    void take(String address, long bytes);

    /** For a change that was not saved after all. */
    void giveBack(String address, long bytes);
}
