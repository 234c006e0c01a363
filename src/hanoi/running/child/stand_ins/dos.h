/* Stands in for Borland's dos.h. Nobody watches or listens, so nothing waits or sounds. */
#ifndef HANOI_DOS_H
#define HANOI_DOS_H

static inline void delay(unsigned milliseconds) {}
static inline void sound(unsigned frequency) {}
static inline void nosound(void) {}

#endif
