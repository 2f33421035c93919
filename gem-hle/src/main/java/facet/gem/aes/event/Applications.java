package facet.gem.aes.event;

import facet.gem.kernel.Kernel;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;

/** The processes as the AES's callers know them: by id and by name, each with a message pipe. */
public final class Applications implements Stateful {
    /** The desktop, or the application that it has started. */
    public static final int MAIN = 0;

    public static final int SCREEN_MANAGER = 1;
    public static final int FIRST_ACCESSORY = 2;

    private static final int NOT_FOUND = -1;

    private final Kernel kernel;
    private final String[] names = new String[Kernel.PROCESSES];
    private final MessagePipe[] pipes = new MessagePipe[Kernel.PROCESSES];

    public Applications(Kernel kernel) {
        this.kernel = kernel;
        Arrays.fill(names, "");
        for (int id = 0; id < pipes.length; id++) {
            pipes[id] = new MessagePipe();
        }
    }

    /** Gives a process a new name and an empty pipe. "" marks it as unused. */
    public void assign(int id, String name) {
        names[id] = name;
        pipes[id].clear();
    }

    public void rename(int id, String name) {
        names[id] = name;
    }

    public String name(int id) {
        return names[id];
    }

    public MessagePipe pipe(int id) {
        return pipes[id];
    }

    /** From the current process. */
    public void send(int receiver, Message message, int... arguments) {
        pipes[receiver].put(message.encode(kernel.currentProcess(), arguments));
    }

    boolean exists(int id) {
        return id >= 0 && id < names.length && !names[id].isEmpty();
    }

    int find(String name) {
        return name.isEmpty() ? NOT_FOUND : Arrays.asList(names).indexOf(name);
    }

    @Override
    public void exchange(State state) {
        state.each("applications", names.length, id -> {
            names[id] = state.text("name", names[id]);
            pipes[id].exchange(state);
        });
    }
}
