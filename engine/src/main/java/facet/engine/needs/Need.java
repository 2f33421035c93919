package facet.engine.needs;

import facet.state.Id;

/** What software can show that it needs, beyond the machine that it runs on. */
public enum Need {
    @Id("colour")
    COLOUR,
    @Id("ste")
    STE,
    @Id("memory")
    MEMORY
}
