/* Stands in for the parts of windows.h that only wait, beep or decorate the console.
   On Windows it adds to the real header, so that everything else in that can still be used. */
#ifndef HANOI_WINDOWS_H
#define HANOI_WINDOWS_H

#ifdef _WIN32
#include_next <windows.h>
/* The three functions at the end of this file need names that the real header has not taken. */
#define Sleep hanoi_sleep
#define Beep hanoi_beep
#define SetConsoleCursorPosition hanoi_set_cursor
#else
#include <ctype.h> /* The real header includes these three, and programs rely on it. */
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define WINAPI
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE) -1)

enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12 };
enum { CP_ACP = 0, CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64 };
enum { BACKGROUND_INTENSITY = 128 };

static inline HANDLE GetStdHandle(DWORD stream) { return (HANDLE) 1; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static inline BOOL SetConsoleTitle(const void *title) { return 1; }
static inline BOOL SetConsoleTitleA(const char *title) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return 1; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info) {
    return 1;
}
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) {
    *mode = 0;
    return 1;
}
static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) {
    CONSOLE_CURSOR_INFO usual = {25, 1};
    *info = usual;
    return 1;
}
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *info = usual;
    return 1;
}
#endif

/* These are replaced on Windows too, so that a program gets the same mark on every system. */
static inline void Sleep(DWORD milliseconds) {}
static inline BOOL Beep(DWORD frequency, DWORD milliseconds) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) {
    hanoi_go_to_row(position.Y);
    return 1;
}

#endif
