package dev.recess.store.sqlite;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sqlite.SQLiteConnection;

/** A connection for one thread. It caches prepared statements, because preparing one costs SQLite more than running it. */
final class SqlConnection implements AutoCloseable {

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    SqlConnection(Connection connection) {
        this.connection = connection;
    }

    /** How many rows were changed. */
    int update(String sql, Object... parameters) {
        try {
            return bound(sql, parameters).executeUpdate();
        } catch (SQLException failure) {
            throw failed(sql, failure);
        }
    }

    <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) {
        try (ResultSet rows = bound(sql, parameters).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        } catch (SQLException failure) {
            throw failed(sql, failure);
        }
    }

    /** Runs a step that gives up at once, instead of waiting, where another connection holds a lock. */
    <T> T withoutWaiting(Supplier<T> step) {
        try {
            SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
            int usual = sqlite.getBusyTimeout();
            sqlite.setBusyTimeout(0);
            try {
                return step.get();
            } finally {
                sqlite.setBusyTimeout(usual);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException("SQLite could not set its busy timeout", failure);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private PreparedStatement bound(String sql, Object... parameters) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int index = 0; index < parameters.length; index++) {
            statement.setObject(index + 1, parameters[index]);
        }
        return statement;
    }

    /** The driver may have invalidated a statement that failed, so it is dropped from the cache. */
    private IllegalStateException failed(String sql, SQLException failure) {
        try {
            PreparedStatement invalid = prepared.remove(sql);
            if (invalid != null) {
                invalid.close();
            }
        } catch (SQLException again) {
            failure.addSuppressed(again);
        }
        return new IllegalStateException("SQLite could not run: " + sql, failure);
    }
}
