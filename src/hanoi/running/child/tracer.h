/* What a traced copy of a C or C++ program calls. It includes nothing, so no names clash. */
#pragma once

int hanoi_enter(const char *name);
void hanoi_leave(int *call);
void hanoi_step(int line);
int hanoi_override_argument(const char *name, int own);
void hanoi_argument(const char *name, char kind, const void *place);

#ifdef __cplusplus
inline void hanoi_show(const char *name, char value, int) { hanoi_argument(name, 'c', &value); }
inline void hanoi_show(const char *name, int value, int) { hanoi_argument(name, 'i', &value); }
inline void hanoi_show(const char *name, const char *value, int) { hanoi_argument(name, 's', &value); }
template <class T> auto hanoi_show(const char *name, const T &value, int) -> decltype(void(value.c_str())) {
    hanoi_show(name, value.c_str(), 0);
}
template <class T> void hanoi_show(const char *name, const T &value, ...) {
    const void *address = &value;
    hanoi_argument(name, 'p', sizeof value == sizeof address ? address : &address);
}
#define HANOI_ARGUMENT(x) hanoi_show(#x, x, 0)
#else
#define HANOI_ARGUMENT(x) hanoi_argument(#x, _Generic((x), char: 'c', int: 'i', unsigned: 'i', \
    char *: 's', const char *: 's', default: sizeof(x) == sizeof(void *) ? 'p' : '?'), &(x))
#endif
