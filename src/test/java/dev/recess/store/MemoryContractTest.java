package dev.recess.store;

import dev.recess.room.saving.RoomStore;

class MemoryContractTest extends StoreContract {

    @Override
    protected RoomStore open() {
        return new MemoryStore(CODEC::weigh);
    }
}
