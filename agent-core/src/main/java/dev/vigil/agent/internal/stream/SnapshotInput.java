package dev.vigil.agent.internal.stream;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes a snapshot for one restore, and knows the actors and agents that it has met in it. */
public final class SnapshotInput extends SnapshotReader {
    /** Makes the stale handle of an actor that had been removed before the save. */
    public interface StaleActors {
        AiActor make(long id, String name, Faction faction, boolean movable, Pose pose);
    }

    /** Makes every ASCII character one byte. */
    static final int CHARACTER_BIAS = 64;

    private static final int RECENT_STRINGS = 1024;

    public final Map<Long, AiActor> actors = new HashMap<>();

    public final Map<Long, Agent<?>> agents = new HashMap<>();

    public final RestoreNotes report = new RestoreNotes();

    public long now;

    private final Codecs codecs;
    private final StaleActors staleActors;

    /** Spares checking a name each time that it recurs. */
    private final Map<String, GameTag> tags = new HashMap<>();

    private final Map<String, AiActor> removedActors = new HashMap<>();

    /** What the game's codecs have read, by where it began. */
    private final Map<Integer, Object> objects = new HashMap<>();

    private final @Nullable String[] recentStrings = new String[RECENT_STRINGS];
    private final int[] recentPlaces = new int[RECENT_STRINGS];
    private final byte[] bytes;

    private final ByteBuffer view;

    private final int version;

    private int position = SnapshotFormat.HEADER;

    private int limit;

    public SnapshotInput(byte[] bytes, Codecs codecs, StaleActors staleActors) {
        this.codecs = codecs;
        this.staleActors = staleActors;
        this.bytes = bytes;
        this.view = ByteBuffer.wrap(bytes);
        this.version = SnapshotFormat.versionOf(bytes);
        this.limit = bytes.length - SnapshotFormat.CHECKSUM;
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public void require(boolean valid, String what) {
        if (!valid) {
            throw damaged(what);
        }
    }

    public SnapshotException damaged(String what) {
        return new SnapshotException("the snapshot is damaged: bad " + what + " before byte " + position);
    }

    @Override
    public void note(String subject, String what) {
        report.note(subject, what);
    }

    @Override
    public long exactTime() {
        return now;
    }

    @Override
    public boolean readBoolean() {
        int value = readByte();
        require(value <= 1, "boolean");
        return value == 1;
    }

    @Override
    public int readInt() {
        long value = readLong();
        require(value == (int) value, "int");
        return (int) value;
    }

    @Override
    public int readCount() {
        int count = readInt();
        require(count >= 0 && count <= limit - position, "count");
        return count;
    }

    @Override
    public long readLong() {
        long zigzag = version == 1 ? readVarint() : readUnsigned();
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    private long readUnsigned() {
        int first = readByte();
        if (first <= ByteSink.LAST_SMALL) {
            return first;
        }
        int count = first - ByteSink.LAST_SMALL;
        require(count <= limit - position, "number");
        // The checksum follows the content, so there are always eight bytes to read.
        long value = Long.reverseBytes(view.getLong(position)) & (-1L >>> (Byte.SIZE * (Long.BYTES - count)));
        position += count;
        return value;
    }

    /** Seven bits to a byte, the lowest first. */
    private long readVarint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw damaged("number");
    }

    @Override
    public double readDouble() {
        return Double.longBitsToDouble(version == 1 ? Long.reverse(readLong()) : Long.reverseBytes(readUnsigned()));
    }

    @Override
    public String readString() {
        int start = position;
        int length = readInt();
        if (length >= 0 || version == 1) {
            return readCharacters(length);
        }
        require(~length < start - SnapshotFormat.HEADER, "place of a string");
        return earlierString(SnapshotFormat.HEADER + ~length);
    }

    private String earlierString(int place) {
        int slot = place & (RECENT_STRINGS - 1);
        String known = recentStrings[slot];
        if (known != null && recentPlaces[slot] == place) {
            return known;
        }
        int next = position;
        position = place;
        int length = readInt();
        require(length < next - position, "place of a string");
        String read = readCharacters(length);
        position = next;
        recentStrings[slot] = read;
        recentPlaces[slot] = place;
        return read;
    }

    private String readCharacters(int length) {
        require(length >= 0 && length <= limit - position, "count");
        char[] text = new char[length];
        for (int i = 0; i < length; i++) {
            text[i] = (char) (readInt() + CHARACTER_BIAS);
        }
        return length == 0 ? "" : new String(text);
    }

    @Override
    public <E extends Enum<E>> E readEnum(E[] constants) {
        String name = readString();
        for (E constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw damaged("enum constant");
    }

    @Override
    public Vec readVec(Vec out) {
        return out.set(readDouble(), readDouble(), readDouble());
    }

    /** Returns whether it is of length 1, as every facing that was saved is. */
    boolean readFacing(Vec out) {
        return Math.abs(readVec(out).dot(out) - 1) < 1e-9;
    }

    @Override
    public GameTag readTag() {
        return tags.computeIfAbsent(readString(), GameTag::of);
    }

    @Override
    public @Nullable AiActor readActor() {
        if (!readBoolean()) {
            return null;
        }
        long id = readLong();
        AiActor actor = readBoolean() ? readRemovedActor(id) : actors.get(id);
        require(actor != null, "actor id");
        return actor;
    }

    private AiActor readRemovedActor(long id) {
        String name = readString();
        Faction faction = Faction.of(readString());
        boolean movable = readBoolean();
        Pose pose = new Pose();
        require((!movable && version < 2) || (readVec(pose.position).isFinite() && readFacing(pose.facing)), "pose");
        return removedActors.computeIfAbsent(
                id + " " + name + " " + faction + " " + pose,
                unused -> staleActors.make(id, name, faction, movable, pose));
    }

    @Override
    public Agent<?> readAgent() {
        Agent<?> agent = agents.get(readLong());
        if (agent == null) {
            throw damaged("agent id");
        }
        return agent;
    }

    @Override
    public <T> @Nullable T readObject(Class<T> type) {
        int start = position;
        String name = readString();
        if (name.isEmpty()) {
            return null;
        }
        if (name.equals(Codecs.EARLIER) && version >= 2) {
            return readEarlier(type, start);
        }
        Codecs.Entry entry = codecs.named(name);
        if (entry == null) {
            throw new SnapshotException(
                    "the snapshot needs a codec or constant named '" + name + "': register it with AiWorld.Builder");
        }
        Object value = entry.codec().read(this);
        if (!type.isInstance(value)) {
            throw damaged("object from codec '" + name + "'");
        }
        if (entry.ofGame()) {
            objects.put(start, value);
        }
        return type.cast(value);
    }

    private <T> T readEarlier(Class<T> type, int start) {
        int offset = readInt();
        require(offset >= 0 && offset < start - SnapshotFormat.HEADER, "place of an object");
        int place = SnapshotFormat.HEADER + offset;
        if (!objects.containsKey(place)) {
            // It lies in a part that was skipped.
            int next = position;
            int outer = limit;
            position = place;
            limit = start;
            require(!readString().equals(Codecs.EARLIER), "place of an object");
            position = place;
            readObject(type);
            position = next;
            limit = outer;
        }
        Object value = objects.get(place);
        if (value == null || !type.isInstance(value)) {
            throw damaged("object");
        }
        return type.cast(value);
    }

    /** Confines reading to the section that starts here. Returns what to pass to {@link #endSection}. */
    public int beginSection() {
        int length = readByte() << 24 | readByte() << 16 | readByte() << 8 | readByte();
        require(length >= 0 && length <= limit - position, "length");
        int outer = limit;
        limit = position + length;
        return outer;
    }

    public int position() {
        return position;
    }

    public void seek(int earlier) {
        position = earlier;
    }

    public boolean isAtEnd() {
        return position == limit;
    }

    public void skipRest() {
        position = limit;
    }

    public void endSection(int outer, Supplier<String> what) {
        if (position != limit) {
            throw damaged("length of " + what.get() + ", which was not read as it was written,");
        }
        limit = outer;
    }

    private int readByte() {
        require(position < limit, "length");
        return bytes[position++] & 0xFF;
    }
}
