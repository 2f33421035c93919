/* The parts of TOSPROBE.PRG. The file probes run in this order, inside an empty folder. */
#pragma once

void probe_reading_and_writing(void);
void probe_attributes(void);
void probe_folders(void);
void probe_searching(void);
void probe_renaming_and_deleting(void);

void probe_arithmetic(void);
void probe_memory(void);
void probe_supervisor_mode(void);
void probe_children(void);

void probe_screen(void);
void probe_sectors(void);
void probe_keyboard(void);
void probe_vectors(void);
