package dev.recess;

import dev.recess.room.saving.RoomStore;
import java.nio.file.FileSystemException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanInstantiationException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.sqlite.NativeLibraryNotFoundException;

/** Says in a few lines why the store did not open. That is an operator's matter, and a stack trace would bury it. */
class StoreFailureAnalyzer extends AbstractFailureAnalyzer<BeanInstantiationException> {

    @Override
    protected @Nullable FailureAnalysis analyze(Throwable whole, BeanInstantiationException failure) {
        if (!RoomStore.class.isAssignableFrom(failure.getBeanClass())) {
            return null;
        }
        Throwable cause = failure.getMostSpecificCause();
        if (cause instanceof NativeLibraryNotFoundException) {
            return new FailureAnalysis(
                    "SQLite's native library could not be loaded. It is unpacked into the temporary folder, which may"
                            + " be read-only or mounted with noexec.",
                    "Start Java with -Dorg.sqlite.tmpdir=FOLDER, naming a folder from which programs may run.",
                    failure);
        }
        String reason = cause instanceof FileSystemException file
                ? "This user cannot write to " + file.getFile()
                : cause.getMessage();
        return new FailureAnalysis(
                "The store of rooms could not be opened. " + reason,
                "Check recess.store and recess.data-dir, which docs/settings.md explains.",
                failure);
    }
}
