package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link Appearance} of each body that has one. */
final class Appearances {
    private @Nullable Appearance[] byBody = new Appearance[0];
    private int concealedCount;

    @Nullable
    Appearance of(int body) {
        return body >= 0 && body < byBody.length ? byBody[body] : null;
    }

    boolean isAnyoneConcealed() {
        return concealedCount > 0;
    }

    int concealment(int body) {
        Appearance appearance = of(body);
        return appearance == null ? 0 : appearance.concealment;
    }

    double visibility(int body) {
        Appearance appearance = of(body);
        return appearance == null ? 1 : appearance.visibility;
    }

    void setVisibility(int body, double visibility) {
        obtain(body).visibility = visibility;
    }

    void setConcealed(int body, AiActor actor, Concealment kind, boolean concealed) {
        concealedCount -= Integer.signum(concealment(body));
        obtain(body).set(actor, kind, concealed);
        concealedCount += Integer.signum(concealment(body));
    }

    private Appearance obtain(int body) {
        Appearance appearance = of(body);
        if (appearance == null) {
            appearance = new Appearance();
            put(body, appearance);
        }
        return appearance;
    }

    void put(int body, @Nullable Appearance appearance) {
        if (body >= byBody.length) {
            if (appearance == null) {
                return;
            }
            byBody = Arrays.copyOf(byBody, 2 * body);
        }
        concealedCount -= Integer.signum(concealment(body));
        byBody[body] = appearance;
        concealedCount += Integer.signum(concealment(body));
    }

    void clear() {
        Arrays.fill(byBody, null);
        concealedCount = 0;
    }
}
