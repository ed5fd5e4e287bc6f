package dev.recess.classroom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What a new class list has made of the groups. A group is only a name that some pupils share, so a renaming has to be
 * recognised: the old name is gone, and most of its pupils now share a name that is new.
 *
 * @param names the present name of each group that still exists, by its earlier one
 */
public record GroupChange(Map<String, String> names) {

    public static GroupChange between(Roster before, Roster after) {
        Map<String, String> names = new HashMap<>(Map.of(Roster.WHOLE_CLASS, Roster.WHOLE_CLASS));
        Map<String, String> groupsAfter = after.pupils().stream()
                .collect(Collectors.toMap(
                        Roster.Pupil::id, pupil -> Objects.requireNonNullElse(pupil.group(), Roster.WHOLE_CLASS)));
        Map<String, List<String>> destinations = new LinkedHashMap<>();
        for (Roster.Pupil pupil : before.pupils()) {
            String group = pupil.group();
            String destination = groupsAfter.get(pupil.id());
            if (group != null && after.hasGroup(group)) {
                names.put(group, group);
            } else if (group != null && destination != null) {
                destinations.computeIfAbsent(group, any -> new ArrayList<>()).add(destination);
            }
        }
        destinations.forEach((group, all) -> all.stream()
                .distinct()
                .filter(name -> !before.hasGroup(name) && !names.containsValue(name))
                .filter(name -> 2 * Collections.frequency(all, name) > all.size())
                .findFirst()
                .ifPresent(name -> names.put(group, name)));
        return new GroupChange(Map.copyOf(names));
    }

    /** The same values under the groups' present names, without those of groups that are gone. */
    public <V> Map<String, V> applyTo(Map<String, V> byGroup) {
        Map<String, V> next = new LinkedHashMap<>();
        byGroup.forEach((group, value) -> {
            String name = names.get(group);
            if (name != null) {
                next.put(name, value);
            }
        });
        return Collections.unmodifiableMap(next);
    }
}
