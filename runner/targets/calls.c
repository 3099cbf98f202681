/* Set-up calls, written as in C: cublasSetMathMode(handle, 3). */
#include "internal.h"

#include <string.h>

static struct argument read_argument(const struct node *call, const char *text)
{
    static const char *const words[] = {"handle",  "&handle", "stream", "&version",
                                        "&answer", "null",    NULL};
    static const enum source sources[] = {SOURCE_HANDLE,  SOURCE_NEW_HANDLE, SOURCE_STREAM,
                                          SOURCE_VERSION, SOURCE_VERSION,    SOURCE_NULL};
    const size_t length = strlen(text);
    if (length >= 2 && text[0] == '"' && text[length - 1] == '"')
        return (struct argument){SOURCE_TEXT, .text = keep_text("%.*s", (int)length - 2, text + 1)};
    if (same_word(text, "&text"))
        return (struct argument){SOURCE_NEW_TEXT, .text = keep(TEXT_ROOM + 1)};
    if (!strchr("0123456789-", text[0]))
        return (struct argument){.source =
                                     sources[require_word(call->place, "argument", words, text)]};
    struct node number = *call;
    number.text = text;
    return (struct argument){SOURCE_INT, .number = node_integer(&number, "an argument")};
}

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

static struct setup_call read_call(const struct node *node, const char *what, bool may_nest)
{
    struct setup_call call = {.source = node_text(node, what), .place = node->place};
    char *symbol = keep_copy(call.source);
    char *open = strchr(symbol, '('), *close = strrchr(symbol, ')');
    if (!open || open == symbol || !close || close[1])
        fatal_at(node->place,
                 "cannot read '%.80s'; write a call as name(handle, 1), and put it in "
                 "quotes inside a [list]",
                 call.source);
    *open = *close = '\0';
    call.symbol = trimmed(symbol);
    if (may_nest && strchr(open + 1, '(') && !strchr(open + 1, '"')) {
        struct setup_call *inner = keep(sizeof *inner);
        *inner = read_call(make_scalar(trimmed(open + 1), node->place), what, false);
        call.inner = inner;
        return call;
    }
    for (char *rest = *trimmed(open + 1) ? open + 1 : NULL; rest;) {
        if (call.argument_count == MAX_CALL_ARGUMENTS)
            fatal_at(node->place, "more than %d arguments", MAX_CALL_ARGUMENTS);
        APPEND(call.arguments, call.argument_count,
               read_argument(node, trimmed(strsep(&rest, ","))));
    }
    return call;
}

static struct setup_calls read_calls(const struct node *node, const char *what, bool may_nest)
{
    struct setup_calls calls = {0};
    const struct node *list = node_list(node, what);
    for (size_t i = 0; i < list->count; i++)
        APPEND(calls.calls, calls.count, read_call(list->items[i], what, may_nest));
    return calls;
}

struct setup_calls read_setup_calls(const struct node *node, const char *what)
{
    return read_calls(node, what, false);
}

struct setup_calls read_question_calls(const struct node *node, const char *what)
{
    return read_calls(node, what, true);
}
