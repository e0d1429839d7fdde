package dev.vigil.combat.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DueListTest {
    private static final class Item extends DueList.Entry {}

    private final DueList<Item> list = new DueList<>();

    private Item add(long dueAt) {
        Item item = new Item();
        list.add(item);
        item.sleep();
        item.wakeBy(dueAt);
        return item;
    }

    private List<Item> due(long time) {
        List<Item> items = new ArrayList<>();
        for (int place = list.nextDue(0, time); place != DueList.NONE; place = list.nextDue(place + 1, time)) {
            items.add(list.get(place));
        }
        return items;
    }

    @Test
    void theDueComeInOrderOfAdditionAndTheSoonerTimeCounts() {
        Item late = add(30);
        Item early = add(10);
        early.wakeBy(99);
        assertThat(due(9)).isEmpty();
        assertThat(due(10)).containsExactly(early);
        assertThat(due(30)).containsExactly(late, early);
    }

    @Test
    void packingKeepsTheOrderAndTheTimesAndARemovedEntryWakesNobody() {
        Item gone = add(1);
        Item late = add(30);
        Item early = add(10);
        list.remove(gone);
        assertThat(list.pack()).isTrue();
        gone.wake();
        assertThat(due(10)).containsExactly(early);
        assertThat(list.toList()).containsExactly(late, early);
        assertThat(list.end()).isEqualTo(2);
    }
}
