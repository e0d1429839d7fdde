package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeySpec;
import dev.vigil.agent.internal.debug.NoteLog;
import dev.vigil.agent.internal.run.ConditionSpec;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.snapshot.RestoreSupplies;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.world.WorldAccess;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Lets the internal packages reach what the public classes keep from users. */
final class ApiAccess implements WorldAccess {
    static final ApiAccess INSTANCE = new ApiAccess();

    private ApiAccess() {}

    @Override
    public KeySpec specOf(Key key) {
        return key.spec;
    }

    @Override
    public int hashOf(Key key) {
        return key.hash;
    }

    @Override
    public Task<?> assemble(Behavior<?> behavior, Node node) {
        return behavior.assemble(new Assembly<>(node));
    }

    @Override
    public ConditionSpec specOf(Condition<?> condition) {
        return new ConditionSpec(
                Arrays.asList(condition.keys),
                condition.pollInterval,
                condition instanceof Comparison stock ? stock.range : null);
    }

    @Override
    public Object[] settingsOf(Condition<?> condition) {
        return condition.settings();
    }

    @Override
    public boolean needsTag(Condition<?> condition, GameTag tag) {
        return condition.needsTag(tag);
    }

    @Override
    public String describeNeed(Condition<Object> condition, Facts<Object> facts) {
        return condition.describeNeed(facts);
    }

    @Override
    public long read(Slot slot, Node node, long[] words) {
        return slot.readSaved(node, words);
    }

    @Override
    public void setState(AiRandom random, long state) {
        random.setState(state);
    }

    @Override
    public Finding finding(String path, String message, List<Behavior<?>> behaviors) {
        return new Finding(path, message, behaviors);
    }

    @Override
    public BehaviorException behaviorException(String behavior, List<Finding> errors) {
        return new BehaviorException(behavior, errors);
    }

    @Override
    public AgentException agentException(
            AiActor actor, @Nullable Agent<?> agent, String path, String call, Throwable cause) {
        return new AgentException(actor, agent, path, call, cause);
    }

    @Override
    public TraceRecord entered(AiActor actor, Node node, String cause) {
        return new TraceRecord.Entered(actor, node, cause);
    }

    @Override
    public TraceRecord exited(AiActor actor, Node node, ExitReason reason, String cause) {
        return new TraceRecord.Exited(actor, node, reason, cause);
    }

    @Override
    public TraceRecord keyChanged(AiActor actor, String key, String value, String cause) {
        return new TraceRecord.KeyChanged(actor, key, value, cause);
    }

    @Override
    public TraceRecord eventDropped(AiActor actor, GameTag tag, String cause) {
        return new TraceRecord.EventDropped(actor, tag, cause);
    }

    @Override
    public TraceRecord warning(AiActor actor, String problem) {
        return new TraceRecord.Warning(actor, problem);
    }

    @Override
    public NodeOutline outlineOf(Node node) {
        return OutlineBuilder.of(node);
    }

    @Override
    public Explanation explanation(NoteLog log) {
        return new Explanation(log);
    }

    @Override
    public NodeState nodeState(
            NodeOutline outline, @Nullable NodeState parent, double since, List<Note> reasons, List<Note> notes) {
        return new NodeState(outline, parent, since, reasons, notes);
    }

    @Override
    public Inspection.Entry entry(String key, String value, double expiresAt) {
        return new Inspection.Entry(key, value, expiresAt);
    }

    @Override
    public Inspection.Topic topic(String name, List<Note> notes) {
        return new Inspection.Topic(name, notes);
    }

    @Override
    public Inspection inspection(
            double time,
            List<NodeState> nodes,
            List<Inspection.Entry> board,
            List<Inspection.Topic> topics,
            List<BooleanSupplier> changes) {
        return new Inspection(time, nodes, board, topics, changes);
    }

    @Override
    public boolean isRemark(Note note) {
        return note.remark;
    }

    @Override
    public boolean saySame(Note a, Note b) {
        return a.saysSameAs(b);
    }

    @Override
    public PawnLink linkOf(PoseAccess<?> pose) {
        return pose.link;
    }

    @Override
    public RestoreSupplies suppliesOf(RestoreOptions options) {
        return options.supplies;
    }
}
