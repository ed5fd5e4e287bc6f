package dev.recess.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The parts in a server's SQLite file, read and changed behind its back. */
public record SavedParts(Path dataDir) {

    /** Cuts a part's JSON short. */
    public void damage(Guest member, String part) {
        edit(member, part, "body = substr(body, 1, 20)");
    }

    /** @param columns SQL that sets them */
    public void edit(Guest member, String part, String columns) {
        assertThat(sql(
                        "UPDATE parts SET " + columns + " WHERE room = ? AND name = ? RETURNING name",
                        member.room(),
                        part))
                .hasSize(1);
    }

    public void remove(Guest member, String part) {
        assertThat(sql("DELETE FROM parts WHERE room = ? AND name = ? RETURNING name", member.room(), part))
                .hasSize(1);
    }

    public List<String> names(Guest member) {
        return sql("SELECT name FROM parts WHERE room = ?", member.room());
    }

    private List<String> sql(String text, String... parameters) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + dataDir.resolve("recess.db"));
                PreparedStatement statement = connection.prepareStatement(text)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setString(index + 1, parameters[index]);
            }
            List<String> found = new ArrayList<>();
            for (ResultSet rows = statement.executeQuery(); rows.next(); ) {
                found.add(rows.getString(1));
            }
            return found;
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
