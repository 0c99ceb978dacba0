// A Vulkan driver for the tests. It is Mesa's software driver, except that the function named by
// FAULTY_FUNCTION fails while the file `fault` exists, and once for each file `one-fault`.

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Every function that the tests name takes at most four pointers or handles, and returns a status.
typedef int32_t (*Function)(void *, void *, void *, void *);
typedef void *(*Lookup)(void *, const char *);

static Function sound_function;
static Lookup device_lookup;

static void *from_mesa(const char *name) {
    return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name);
}

static int32_t faulty_function(void *a, void *b, void *c, void *d) {
    int fails = access("fault", F_OK) == 0 || unlink("one-fault") == 0;
    return fails ? atoi(getenv("FAULTY_STATUS")) : sound_function(a, b, c, d);
}

static void *intercept(const char *name, void *function);

static void *look_up_on_device(void *device, const char *name) {
    return intercept(name, device_lookup(device, name));
}

static void *intercept(const char *name, void *function) {
    if (function && strcmp(name, "vkGetDeviceProcAddr") == 0) {
        device_lookup = function;
        return look_up_on_device;
    }
    if (function && strcmp(name, getenv("FAULTY_FUNCTION")) == 0) {
        sound_function = function;
        return faulty_function;
    }
    return function;
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    return intercept(name, ((Lookup)from_mesa("vk_icdGetInstanceProcAddr"))(instance, name));
}

int32_t vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int32_t (*)(uint32_t *))from_mesa("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}
