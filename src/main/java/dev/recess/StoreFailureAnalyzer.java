package dev.recess;

import dev.recess.room.saving.RoomStore;
import java.nio.file.FileSystemException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanInstantiationException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Says in a few lines why the store did not open. That is an operator's matter, and a stack trace would bury it. */
class StoreFailureAnalyzer extends AbstractFailureAnalyzer<BeanInstantiationException> {

    @Override
    protected @Nullable FailureAnalysis analyze(Throwable whole, BeanInstantiationException failure) {
        if (!RoomStore.class.isAssignableFrom(failure.getBeanClass())) {
            return null;
        }
        Throwable cause = failure.getMostSpecificCause();
        String reason = cause instanceof FileSystemException file
                ? "This user cannot write to " + file.getFile()
                : cause.getMessage();
        return new FailureAnalysis(
                "The store of rooms could not be opened. " + reason,
                "Check recess.store and recess.data-dir, which docs/settings.md explains.",
                failure);
    }
}
