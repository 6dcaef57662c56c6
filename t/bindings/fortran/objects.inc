! Statuses, strings, and the library's other objects.

subroutine hand_on(stat, errmsg)
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  call tenon_launch(stream, kernel('nothing'), tenon_blocks(1, 1), 1, stat=stat, errmsg=errmsg)
end subroutine

subroutine stat_works_as_in_allocate()
  type(tenon_device) :: other
  character(len=12) :: short
  stat = -1
  errmsg = 'as it was'
  call tenon_sync(stream, stat=stat, errmsg=errmsg)
  call expect(stat == 0 .and. errmsg == 'as it was', 'success leaves errmsg alone')
  stat = -1
  call tenon_launch(stream, kernel('nothing'), tenon_blocks(1, 1), stat=stat, errmsg=errmsg)
  call expect(stat == 0 .and. errmsg == 'as it was', 'so does a launch')
  call tenon_device_open('absent', other, stat=stat, errmsg=errmsg)
  call expect(tenon_last_error() == errmsg .and. .not. c_associated(other%handle), 'the last error')
  call expect_failure(TENON_ERR_NO_DEVICE, 'absent')
  call hand_on(stat, short)
  call expect(short == 'tenon_launch' .and. tenon_status_name(stat) == 'TENON_ERR_INVALID', 'a message is cut to fit')
  call hand_on(stat)
  call expect(stat == TENON_ERR_INVALID, 'stat alone')
  call tenon_set_last_error('mine  ')
  call expect(len(tenon_last_error()) == 4, 'a message has its own length')
end subroutine

subroutine fail_without_stat()
  call hand_on(errmsg=errmsg)
end subroutine

subroutine strings_are_fortran_strings()
  type(tenon_device_info) :: info
  type(tenon_source) :: source
  type(tenon_module) :: built
  type(tenon_cache_entry) :: entry
  type(tenon_cache_entry), allocatable :: entries(:)
  type(tenon_config_entry), allocatable :: settings(:)
  character(len=:), allocatable :: reason
  character(len=30) :: spec
  integer(c_size_t) :: bytes
  integer :: count, i
  info = tenon_device_describe(device)
  call get_environment_variable('TENON_BACKEND', spec)
  call expect(info%backend == spec .and. len(info%backend) == len_trim(spec) .and. info%warp_size >= 32, 'the device')
  call tenon_device_count(spec, count)
  call tenon_device_free_bytes(device, bytes)
  call expect(count >= 1 .and. bytes > 0 .and. bytes <= info%memory_bytes, 'its memory')
  call expect(tenon_device_supports(device, 'flight', reason) == TENON_SUPPORT_NONE, 'no such feature')
  call expect(len(reason) > 0 .and. index(tenon_version(), '.') > 1, 'a reason, and the version')
  call tenon_config_list('cpu threads=3', settings)
  call expect(any([(settings(i)%key == 'threads' .and. settings(i)%value == '3', i = 1, size(settings))]), 'a setting')

  source = tenon_source('named.cu', '#include "a.h"' // new_line('a') // '__global__ void JOIN(A, B)() {}', ['-DA=x'])
  call source%add_option('-DB=y')
  call source%add_header('a.h', '#define GLUE(a, b) a##b' // new_line('a') // '#define JOIN(a, b) GLUE(a, b)')
  call tenon_precompile('', '', source, entry)
  call expect(entry%kernels == 'xy' .and. entry%source == 'named.cu' .and. entry%target == info%target, 'the entry')
  call tenon_cache_list('', entries)
  call expect(any([(entries(i)%path == entry%path, i = 1, size(entries))]), 'it is listed')
  call tenon_module_build(device, source, built)
  call tenon_module_destroy(built)
  call tenon_module_compile(device, '#error mine', built, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_COMPILE, 'mine')
  call tenon_module_load_image(device, 'no-such.cubin', built, stat=stat, errmsg=errmsg)
  call expect(stat /= 0 .and. index(errmsg, 'no-such.cubin') > 0, 'no image')
  call tenon_precompile_builtin('', 'no-such-target', stat=stat, errmsg=errmsg)
  call expect(stat /= 0 .and. index(errmsg, 'no-such-target') > 0, 'no target')
  call tenon_cache_clear('cache_dir=./empty', bytes)
  call expect(bytes == 0, 'nothing to clear')

  call tenon_trace_begin('a range  ')
  call tenon_trace_end()
  call tenon_trace_write()
  call tenon_trace_end(stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'tenon_trace_end')
end subroutine

! If each addition copied those before it, these would move 200 GB.
subroutine a_source_takes_many_headers()
  integer, parameter :: header_count = 20000
  real, parameter :: ample_seconds = 5
  type(tenon_source) :: source
  type(tenon_module) :: built
  character(len=20) :: name
  real :: start, finish
  integer :: i
  source = tenon_source('many.cu', '')
  call cpu_time(start)
  do i = 1, header_count
    write (name, '(i0, a)') i, '.h'
    call source%add_header(name, repeat('/', 1000))
  end do
  call source%add_option('--no-such-option')
  call tenon_module_build(device, source, built, stat=stat, errmsg=errmsg)
  call cpu_time(finish)
  call expect_failure(TENON_ERR_INVALID, '--no-such-option')
  call expect(finish - start < ample_seconds, 'the time is linear')
end subroutine

subroutine count_call(context) bind(c, name='')
  type(c_ptr), value :: context
  integer, pointer :: calls
  call c_f_pointer(context, calls)
  calls = calls + 1
end subroutine

subroutine streams_events_and_graphs_order_work()
  type(tenon_stream) :: other, wrapped
  type(tenon_event) :: start, stop
  type(tenon_graph) :: doubling
  type(tenon_kernel) :: saxpy
  real(c_double), pointer :: x(:)
  real(c_double) :: found(1), seconds
  integer, target, volatile :: calls
  logical :: stream_done, event_done
  saxpy = kernel('saxpy')
  calls = 0
  call tenon_stream_create(device, other)
  call tenon_event_create(device, start)
  call tenon_event_create(device, stop)
  call tenon_alloc(device, TENON_MEM_DEVICE, x, 1)
  call tenon_fill(other, x, 1d0)
  call tenon_graph_begin(other)
  call tenon_launch(other, saxpy, tenon_blocks(1, 1), 1, 1, x, x)
  call tenon_graph_end(other, doubling)
  call tenon_event_record(other, start)
  call tenon_graph_launch(other, doubling)
  call tenon_graph_launch(other, doubling)
  call tenon_stream_call(other, count_call, c_loc(calls))
  call tenon_event_record(other, stop)
  call tenon_stream_wait(stream, stop)
  call tenon_copy(stream, found, x)
  call tenon_event_sync(stop)
  call tenon_sync(other)
  call tenon_event_elapsed(start, stop, seconds)
  call tenon_stream_done(other, stream_done)
  call tenon_event_done(stop, event_done)
  call expect(found(1) == 4 .and. calls == 1 .and. seconds > 0 .and. stream_done .and. event_done, 'the work is done')

  call tenon_stream_wrap(device, tenon_stream_native(other), wrapped, stat=stat)
  call expect(stat == merge(0, TENON_ERR_UNSUPPORTED, c_associated(tenon_stream_native(other))), 'a native stream')
  if (stat == 0) call tenon_stream_wait_native(wrapped, tenon_event_native(stop))
  call tenon_stream_destroy(wrapped)
  call tenon_graph_destroy(doubling)
  call tenon_event_destroy(start)
  call tenon_event_destroy(stop)
  call tenon_stream_destroy(other)
  call tenon_stream_destroy(other)
  call tenon_sync(other, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'stream is NULL')
  call tenon_free(x)
end subroutine

subroutine a_kernel_writes_into_shared_memory()
  real(c_double), pointer :: exported(:), imported(:), source(:)
  integer(c_int64_t), pointer :: signal
  integer(c_int64_t) :: value
  real(c_double) :: found(4)
  type(tenon_share) :: share
  type(tenon_segment) :: segments(1)
  type(tenon_transfer) :: transfer
  type(tenon_relay_write) :: write
  call tenon_alloc(device, TENON_MEM_SHAREABLE, exported, 4)
  call tenon_alloc(device, TENON_MEM_DEVICE, source, 2)
  call tenon_alloc(device, TENON_MEM_DEVICE, signal)
  call tenon_fill(stream, exported, 0d0)
  call tenon_copy(stream, source, [5d0, 6d0])
  call tenon_export(exported(3:), share)
  call tenon_import(device, share, imported, 3, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'the share has 16 bytes')
  call tenon_import(device, share, imported, 2)
  call tenon_segment_set(segments(1), exported(::2), source, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'dst is not contiguous')
  call tenon_segment_set(segments(1), imported, source)
  call tenon_transfer_create(device, segments, transfer, signal)
  call tenon_signal_write(device, signal, 40_c_int64_t)
  call tenon_signal_add(device, signal, 1_c_int64_t)
  call tenon_launch(stream, kernel('put_all'), tenon_blocks(1, 1), tenon_transfer_route(transfer))
  call tenon_signal_wait(device, signal, 42_c_int64_t, 30d0)
  call tenon_transfer_await(transfer)
  call tenon_signal_read(device, signal, value)
  call tenon_copy(stream, found, exported)
  call expect(value == 42 .and. all(found == [0, 0, 5, 6]), 'the write and its signal')
  call tenon_transfer_destroy(transfer)

  call tenon_relay_create(device, segments, tenon_relay_options(4, 10, .true.), transfer)
  call tenon_launch(stream, kernel('put_all'), tenon_blocks(1, 1), tenon_transfer_route(transfer))
  do while (.not. tenon_relay_take(transfer, write))
    call expect(.not. tenon_relay_is_closed(transfer), 'the relay is open')
  end do
  call expect(write%bytes == 16, 'the relayed write')
  call tenon_relay_land(transfer, 1_c_int64_t)
  call tenon_relay_close(transfer)
  call expect(tenon_relay_is_closed(transfer), 'the relay is closed')
  call tenon_sync(stream)
  call tenon_transfer_destroy(transfer)
  call tenon_free(imported)
  call tenon_free(exported)
  call tenon_free(source)
  call tenon_free(signal)
end subroutine
