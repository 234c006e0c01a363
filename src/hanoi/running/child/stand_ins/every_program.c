/* Defines the functions of every_program.h. It is compiled as C or as C++, like the program. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Keys come from standard input. As on a console, the Enter key gives a carriage return. */
static int next_key(void) {
    int key = getchar();
    return key == '\n' || key == EOF ? '\r' : key;
}

int getch(void) { return next_key(); }
int _getch(void) { return next_key(); }
int getche(void) { return next_key(); }
int _getche(void) { return next_key(); }

/* Nobody interrupts the program, but a loop that does nothing but wait for a key must end. */
static int is_key_waiting(void) {
    static unsigned times_asked;
    return ++times_asked % 10000 == 0;
}

int kbhit(void) { return is_key_waiting(); }
int _kbhit(void) { return is_key_waiting(); }

/* What the program puts on another row of the screen goes on another line of its output. */
void hanoi_go_to_row(int row) {
    static int current_row;
    if (row != current_row) putchar('\n');
    current_row = row;
}

#ifndef _WIN32
enum { MOST_TARGETS = 8 };

/* Reads from `file`, or else from `text`. It works like scanf, except that the size of a buffer
   follows each target of %c, %s and %[. Those sizes are left out. */
static int scan(FILE *file, const char *text, const char *format, va_list arguments) {
    void *to[MOST_TARGETS] = {0};
    int count = 0;
    const char *next = format;
    while ((next = strchr(next, '%'))) {
        next += 1 + strspn(next + 1, "0123456789hlLjzt");
        if (!*next) break;
        char kind = *next++;
        if (kind == '%' || kind == '*') continue;
        if (count == MOST_TARGETS) return EOF;
        to[count++] = va_arg(arguments, void *);
        if (strchr("cs[", kind)) va_arg(arguments, unsigned);
    }
    if (file) return fscanf(file, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    return sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

int scanf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = scan(stdin, NULL, format, arguments);
    va_end(arguments);
    return count;
}

int fscanf_s(void *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = scan((FILE *) file, NULL, format, arguments);
    va_end(arguments);
    return count;
}

int sscanf_s(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = scan(NULL, text, format, arguments);
    va_end(arguments);
    return count;
}

char *gets_s(char *line, unsigned long size) {
    if (!fgets(line, (int) size, stdin)) return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}
#endif
