/* Is linked to every C and C++ program for its streams. In a traced copy it writes the events. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "tracer.h"

enum { MOST_OBJECTS = 64 };
static FILE *file;
static int events_left, calls, objects;
static const void *addresses[MOST_OBJECTS];

/* What was printed before a crash is seen, and no more input is read than is used. */
__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IONBF, 0);
}

static int begin_event(const char *kind) {
    if (!file) {
        file = fopen(getenv("HANOI_EVENTS"), "wb");
        events_left = atoi(getenv("HANOI_MOST_EVENTS"));
    }
    if (!events_left) return 0;
    long printed = lseek(1, 0, SEEK_CUR), logged = lseek(2, 0, SEEK_CUR);
    fprintf(file, "\n%ld\t%ld\t%s", printed, logged, --events_left ? kind : "full");
    return events_left;
}

int hanoi_enter(const char *name) {
    if (begin_event("call")) fprintf(file, "\t%s", name);
    return calls++;
}

void hanoi_leave(int *call) { begin_event("return"); }

void hanoi_step(int line) {
    if (begin_event("step")) fprintf(file, "\t%d", line);
    fflush(file);  /* The step may crash. */
}

int hanoi_override_argument(const char *name, int own) {
    char changed[64];
    int call, count;
    int fields = sscanf(getenv("HANOI_DISK_OVERRIDE"), "%d %63s %d", &call, changed, &count);
    return fields == 3 && call == calls && !strcmp(changed, name) ? count : own;
}

static int number_of(const void *address) {
    for (int known = 0; known < objects; known++) if (addresses[known] == address) return known + 1;
    if (objects < MOST_OBJECTS) addresses[objects++] = address;
    return objects;
}

void hanoi_argument(const char *name, char kind, const void *place) {
    if (!events_left) return;
    if (kind == 'c') fprintf(file, "\t%s='%c'", name, *(const char *) place);
    else if (kind == 'i') fprintf(file, "\t%s=%d", name, *(const int *) place);
    else if (kind == 's') fprintf(file, "\t%s=\"%.40s\"", name, *(const char *const *) place);
    else if (kind == 'p') fprintf(file, "\t%s=#%d", name, number_of(*(const void *const *) place));
    else fprintf(file, "\t%s=...", name);
}
