package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.error.GuestCrashException;
import facet.automation.options.MachineOptions;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A step that a crash cuts short leaves nothing pressed, so the next press is heard. */
class FailedStepTest {
    private static final String AWAIT_KEY = "3F3C0008" + "4E41"; // Cnecin
    private static final String AWAIT_BUTTON = "A000" + "4A68FDAC" + "67FA"; // tst.w MOUSE_BT(a0); beq
    private static final String ILLEGAL = "4AFC";

    @TempDir
    Path folder;

    @Test
    void theKeyIsReleased() throws IOException {
        try (AtariSt st = crashingAfter(AWAIT_KEY)) {
            assertThatThrownBy(() -> st.key("Return")).isInstanceOf(GuestCrashException.class);
            st.reset();
            st.menu("Desk", "Desktop Info...");
            assertThat(st.text()).contains("OK");

            st.key("Return");
            assertThat(st.text()).doesNotContain("OK");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theButtonIsReleased(boolean dragging) throws IOException {
        try (AtariSt st = crashingAfter(AWAIT_BUTTON)) {
            assertThatThrownBy(dragging ? () -> st.drag(300, 200, 310, 210) : () -> st.click(300, 200))
                    .isInstanceOf(GuestCrashException.class);
            st.reset();

            st.doubleClick("C:");
            assertThat(st.windows()).hasSize(1);
        }
    }

    private AtariSt crashingAfter(String code) throws IOException {
        byte[] program = Guest.program(code + ILLEGAL);
        return AtariSt.boot(MachineOptions.NONE.withMedium(Files.write(folder.resolve("CRASH.TOS"), program)));
    }
}
