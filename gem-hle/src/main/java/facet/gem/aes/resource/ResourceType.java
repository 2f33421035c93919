package facet.gem.aes.resource;

import org.jspecify.annotations.Nullable;

/** What rsrc_gaddr and rsrc_saddr can be asked for, from 0. */
enum ResourceType {
    R_TREE,
    R_OBJECT,
    R_TEDINFO,
    R_ICONBLK,
    R_BITBLK,
    R_STRING,
    R_IMAGEDATA,
    R_OBSPEC,
    R_TEPTEXT,
    R_TEPTMPLT,
    R_TEPVALID,
    R_IBPMASK,
    R_IBPDATA,
    R_IBPTEXT,
    R_BIPDATA,
    R_FRSTR,
    R_FRIMG;

    static @Nullable ResourceType of(int number) {
        return number >= 0 && number < values().length ? values()[number] : null;
    }
}
