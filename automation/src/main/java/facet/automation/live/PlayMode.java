package facet.automation.live;

/** How a player's keys and pads work a title. All are off at first. */
public enum PlayMode {
    KEYS_AS_JOYSTICK,
    /** The keys' joystick is not the first pad's. */
    KEYS_FOR_SECOND_PLAYER,
    /** The first player has the mouse's port, or joypad B. */
    PORTS_SWAPPED,
    AUTOFIRE,
    /** On an STE, the players have its joypads in place of the joysticks. */
    JOYPADS
}
