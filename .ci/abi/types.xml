<abi-corpus version='2.1'>
  <elf-variable-symbols>
    <elf-symbol name='type_of_tenon_advise' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_alloc_async' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arg_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arg_float' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arg_int' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arg_pointer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arg_uint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_export' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_import' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_measure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_stream_to_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_stream_to_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_to_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_arrow_to_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_attach' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_backend_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_blocks' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_cache_clear' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_cache_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_column_child' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_config_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_copy2d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_copy3d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_cover' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_cover3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_free_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_device_supports' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_dlpack_export' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_dlpack_export_legacy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_dlpack_import' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_dlpack_import_legacy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_dlpack_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_elementwise_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_elementwise_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_elementwise_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_done' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_elapsed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_event_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_export' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_free_async' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_graph_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_graph_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_graph_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_graph_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_import' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_kernel_good_block_threads' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_kernel_max_cooperative_blocks' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_memory_stats' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_build' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_compile' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_load_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_module_symbol' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_pin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_pointer_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_pool_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_precompile' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_prefetch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_reduction_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_reduction_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_reduction_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_relay_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_relay_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_relay_is_closed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_relay_land' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_relay_take' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_scan_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_scan_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_scan_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_set_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_signal_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_signal_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_signal_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_signal_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_status_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_done' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_wait_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_stream_wrap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_transfer_await' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_transfer_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_transfer_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_transfer_route' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_unpin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_upto' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_tenon_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='probe.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-1'/>
    <type-decl name='char' size-in-bits='8' id='type-id-2'/>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='2048' id='type-id-3'>
      <subrange length='256' type-id='type-id-4' id='type-id-5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='65536' id='type-id-6'>
      <subrange length='8192' type-id='type-id-4' id='type-id-7'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-8'/>
    <enum-decl name='tenon_advice' naming-typedef-id='type-id-9' id='type-id-10'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_ADVISE_NOTHING' value='0'/>
      <enumerator name='TENON_ADVISE_PREFER' value='1'/>
      <enumerator name='TENON_ADVISE_ACCESSED' value='2'/>
      <enumerator name='TENON_ADVISE_READ_MOSTLY' value='3'/>
    </enum-decl>
    <enum-decl name='tenon_hint' naming-typedef-id='type-id-12' id='type-id-13'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_HINT_PREFETCH' value='0'/>
      <enumerator name='TENON_HINT_PREFER' value='1'/>
      <enumerator name='TENON_HINT_ACCESSED_BY' value='2'/>
      <enumerator name='TENON_HINT_READ_MOSTLY' value='3'/>
      <enumerator name='TENON_HINT_FORGET_ADVICE' value='4'/>
    </enum-decl>
    <enum-decl name='tenon_memory' naming-typedef-id='type-id-14' id='type-id-15'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_MEM_DEVICE' value='0'/>
      <enumerator name='TENON_MEM_PINNED' value='1'/>
      <enumerator name='TENON_MEM_MANAGED' value='2'/>
      <enumerator name='TENON_MEM_MANAGED_HOST' value='3'/>
      <enumerator name='TENON_MEM_SHAREABLE' value='4'/>
    </enum-decl>
    <enum-decl name='tenon_pointer_origin' naming-typedef-id='type-id-16' id='type-id-17'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_POINTER_ORDINARY' value='0'/>
      <enumerator name='TENON_POINTER_TENON' value='1'/>
      <enumerator name='TENON_POINTER_FOREIGN' value='2'/>
    </enum-decl>
    <enum-decl name='tenon_scan_kind' naming-typedef-id='type-id-18' id='type-id-19'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_INCLUSIVE' value='0'/>
      <enumerator name='TENON_EXCLUSIVE' value='1'/>
    </enum-decl>
    <enum-decl name='tenon_setting_type' naming-typedef-id='type-id-20' id='type-id-21'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_SETTING_TEXT' value='0'/>
      <enumerator name='TENON_SETTING_PATH' value='1'/>
      <enumerator name='TENON_SETTING_PROGRAM' value='2'/>
      <enumerator name='TENON_SETTING_SWITCH' value='3'/>
      <enumerator name='TENON_SETTING_INTEGER' value='4'/>
      <enumerator name='TENON_SETTING_BYTES' value='5'/>
      <enumerator name='TENON_SETTING_CHOICE' value='6'/>
      <enumerator name='TENON_SETTING_PATHS' value='7'/>
    </enum-decl>
    <enum-decl name='tenon_side' naming-typedef-id='type-id-22' id='type-id-23'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_ON_DEVICE' value='0'/>
      <enumerator name='TENON_ON_HOST' value='1'/>
    </enum-decl>
    <enum-decl name='tenon_status' naming-typedef-id='type-id-24' id='type-id-25'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_OK' value='0'/>
      <enumerator name='TENON_ERR_INVALID' value='1'/>
      <enumerator name='TENON_ERR_NO_MEMORY' value='2'/>
      <enumerator name='TENON_ERR_UNSUPPORTED' value='3'/>
      <enumerator name='TENON_ERR_CONFIG' value='4'/>
      <enumerator name='TENON_ERR_NO_DEVICE' value='5'/>
      <enumerator name='TENON_ERR_COMPILE' value='6'/>
      <enumerator name='TENON_ERR_NOT_FOUND' value='7'/>
      <enumerator name='TENON_ERR_LAUNCH' value='8'/>
      <enumerator name='TENON_ERR_FAULT' value='9'/>
      <enumerator name='TENON_ERR_TIMEOUT' value='10'/>
      <enumerator name='TENON_ERR_IO' value='11'/>
      <enumerator name='TENON_ERR_BACKEND' value='12'/>
    </enum-decl>
    <enum-decl name='tenon_support' naming-typedef-id='type-id-26' id='type-id-27'>
      <underlying-type type-id='type-id-11'/>
      <enumerator name='TENON_SUPPORT_NONE' value='0'/>
      <enumerator name='TENON_SUPPORT_EXPERIMENTAL' value='1'/>
      <enumerator name='TENON_SUPPORT_FULL' value='2'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='type-id-28'/>
    <type-decl name='long int' size-in-bits='64' id='type-id-29'/>
    <array-type-def dimensions='1' type-id='type-id-30' size-in-bits='256' id='type-id-31'>
      <subrange length='4' type-id='type-id-4' id='type-id-32'/>
    </array-type-def>
    <class-decl name='tenon_arg' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-33'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bytes' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-35' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_args' size-in-bits='128' is-struct='yes' naming-typedef-id='type-id-36' visibility='default' id='type-id-37'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_backend' size-in-bits='3392' is-struct='yes' naming-typedef-id='type-id-39' visibility='default' id='type-id-40'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='abi' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='build_id' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='settings' type-id='type-id-42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='device_count' type-id='type-id-43' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='device_open' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='device_close' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='device_supports' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='device_free_bytes' type-id='type-id-47' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='alloc' type-id='type-id-48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='free' type-id='type-id-49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='copy' type-id='type-id-50' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='fill' type-id='type-id-51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='stream_create' type-id='type-id-52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='stream_destroy' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='stream_sync' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='stream_wait' type-id='type-id-54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='event_create' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='event_destroy' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='event_record' type-id='type-id-54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='event_sync' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='event_query' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='event_elapsed' type-id='type-id-57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='compiler_describe' type-id='type-id-58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='compile' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='module_load' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='module_unload' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='module_kernel' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='module_variable' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='launch' type-id='type-id-63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='stream_native' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='stream_query' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='stream_call' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='locate' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='attach' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='hint' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='pin' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='unpin' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='copy_strided' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='kernel_resident_blocks' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2560'>
        <var-decl name='kernel_good_block' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='graph_begin' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='graph_end' type-id='type-id-52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2752'>
        <var-decl name='graph_launch' type-id='type-id-54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2816'>
        <var-decl name='graph_destroy' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2880'>
        <var-decl name='memory_export' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2944'>
        <var-decl name='memory_import' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3008'>
        <var-decl name='memory_unmap' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3072'>
        <var-decl name='peer_enable' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3136'>
        <var-decl name='stream_wrap' type-id='type-id-77' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3200'>
        <var-decl name='event_native' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3264'>
        <var-decl name='stream_wait_native' type-id='type-id-54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3328'>
        <var-decl name='image_load' type-id='type-id-78' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_buffer' size-in-bits='128' is-struct='yes' naming-typedef-id='type-id-79' visibility='default' id='type-id-80'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_cache_entry' size-in-bits='448' is-struct='yes' naming-typedef-id='type-id-82' visibility='default' id='type-id-83'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='backend' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='target' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kernels' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='last_used_seconds' type-id='type-id-84' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_column' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-85'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='format' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='length' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='null_count' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='values' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='buffers' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='buffer_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='children' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='dictionary' type-id='type-id-88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='child_count' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_compile_job' size-in-bits='704' is-struct='yes' naming-typedef-id='type-id-89' visibility='default' id='type-id-90'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='target' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='directory' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='headers' type-id='type-id-91' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='header_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='defines' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='include_dirs' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='instances' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fast_math' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='584'>
        <var-decl name='no_fma' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='timeout_seconds' type-id='type-id-8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_compiler_traits' size-in-bits='131072' is-struct='yes' naming-typedef-id='type-id-93' visibility='default' id='type-id-94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='configuration' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='65536'>
        <var-decl name='identity' type-id='type-id-6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_config_entry' size-in-bits='320' is-struct='yes' naming-typedef-id='type-id-95' visibility='default' id='type-id-96'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='section' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='key' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='help' type-id='type-id-41' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_device_info' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-97' visibility='default' id='type-id-98'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='backend' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='passed_over' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='index' type-id='type-id-28' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='memory_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='max_shared_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='warp_size' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='max_block_threads' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='compute_units' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='target' type-id='type-id-41' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_device_traits' size-in-bits='4928' is-struct='yes' naming-typedef-id='type-id-100' visibility='default' id='type-id-101'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='target' type-id='type-id-3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4096'>
        <var-decl name='memory_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4160'>
        <var-decl name='max_shared_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4224'>
        <var-decl name='warp_size' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4256'>
        <var-decl name='max_block_threads' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4288'>
        <var-decl name='compute_units' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4352'>
        <var-decl name='max_grid' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4544'>
        <var-decl name='max_block' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4736'>
        <var-decl name='max_fill_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4800'>
        <var-decl name='host_addressable' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4808'>
        <var-decl name='exact_extents' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4832'>
        <var-decl name='device_type' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4864'>
        <var-decl name='pinned_type' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4896'>
        <var-decl name='managed_type' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_dim' size-in-bits='192' is-struct='yes' naming-typedef-id='type-id-102' visibility='default' id='type-id-104'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='z' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_element_type' size-in-bits='32' is-struct='yes' naming-typedef-id='type-id-105' visibility='default' id='type-id-106'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='bits' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='lanes' type-id='type-id-108' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_header' size-in-bits='128' is-struct='yes' naming-typedef-id='type-id-109' visibility='default' id='type-id-110'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-41' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_kernel_record' size-in-bits='320' is-struct='yes' naming-typedef-id='type-id-111' visibility='default' id='type-id-112'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='symbol' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='declaration' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='parameters' type-id='type-id-113' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parameter_count' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_kernel_traits' size-in-bits='128' is-struct='yes' naming-typedef-id='type-id-114' visibility='default' id='type-id-115'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='max_block_threads' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_dynamic_shared_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_memory_handle' size-in-bits='520' is-struct='yes' naming-typedef-id='type-id-116' visibility='default' id='type-id-117'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='survives_free' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_memory_statistics' size-in-bits='640' is-struct='yes' naming-typedef-id='type-id-119' visibility='default' id='type-id-120'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='live_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='live_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='peak_live_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='idle_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='held_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='backend_alloc_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='type-id-31' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_parameter' size-in-bits='64' is-struct='yes' naming-typedef-id='type-id-121' visibility='default' id='type-id-122'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bytes' type-id='type-id-34' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_pitch' size-in-bits='128' is-struct='yes' naming-typedef-id='type-id-123' visibility='default' id='type-id-124'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='row_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='plane_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_place' size-in-bits='256' is-struct='yes' naming-typedef-id='type-id-125' visibility='default' id='type-id-126'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='known' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='type-id-14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='device_index' type-id='type-id-28' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='base' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_pointer_info' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-127' visibility='default' id='type-id-128'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='origin' type-id='type-id-16' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='type-id-14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='backend' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='device_index' type-id='type-id-28' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='base' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='type-id-129' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_range' size-in-bits='192' is-struct='yes' naming-typedef-id='type-id-130' visibility='default' id='type-id-131'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stop' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='step' type-id='type-id-84' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_recipe' size-in-bits='704' is-struct='yes' naming-typedef-id='type-id-132' visibility='default' id='type-id-133'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='params' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='body' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='combine' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='neutral' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='preamble' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='options' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='type-id-134' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_relay_options' size-in-bits='448' is-struct='yes' naming-typedef-id='type-id-135' visibility='default' id='type-id-136'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='queue_length' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='timeout_seconds' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='has_signal' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='type-id-129' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_relay_write' size-in-bits='320' is-struct='yes' naming-typedef-id='type-id-137' visibility='default' id='type-id-138'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='segment' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='dst_offset' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='src_offset' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='bytes' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='add' type-id='type-id-139' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_segment' size-in-bits='192' is-struct='yes' naming-typedef-id='type-id-140' visibility='default' id='type-id-141'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='dst' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='src' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_services' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-142' visibility='default' id='type-id-143'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='abi' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fail' type-id='type-id-144' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='log' type-id='type-id-145' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='setting_text' type-id='type-id-146' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='setting_number' type-id='type-id-147' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='emit_image' type-id='type-id-148' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='emit_kernel' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='emit_variable' type-id='type-id-150' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_setting' size-in-bits='448' is-struct='yes' naming-typedef-id='type-id-151' visibility='default' id='type-id-152'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='type-id-20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='flags' type-id='type-id-34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fallback' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='help' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='least' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='most' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='choices' type-id='type-id-92' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_shape' size-in-bits='704' is-struct='yes' naming-typedef-id='type-id-153' visibility='default' id='type-id-154'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='grid' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='block' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='shared_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='flags' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='reserved' type-id='type-id-155' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_share' size-in-bits='1024' is-struct='yes' naming-typedef-id='type-id-156' visibility='default' id='type-id-157'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='type-id-158' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_source' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-159' visibility='default' id='type-id-160'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='options' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='headers' type-id='type-id-91' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='header_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='type-id-134' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_strided_job' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-161' visibility='default' id='type-id-162'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='dst' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='src' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='row_bytes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rows' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='planes' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='dst_row_stride' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dst_plane_stride' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='src_row_stride' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='src_plane_stride' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tenon_tensor' size-in-bits='576' is-struct='yes' naming-typedef-id='type-id-163' visibility='default' id='type-id-164'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='type-id-105' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='dimension_count' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='strides' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='type-id-155' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-28' id='type-id-166'/>
    <typedef-decl name='__int64_t' type-id='type-id-29' id='type-id-167'/>
    <typedef-decl name='__uint16_t' type-id='type-id-168' id='type-id-169'/>
    <typedef-decl name='__uint32_t' type-id='type-id-99' id='type-id-170'/>
    <typedef-decl name='__uint64_t' type-id='type-id-4' id='type-id-171'/>
    <typedef-decl name='__uint8_t' type-id='type-id-172' id='type-id-173'/>
    <typedef-decl name='int32_t' type-id='type-id-166' id='type-id-103'/>
    <typedef-decl name='int64_t' type-id='type-id-167' id='type-id-84'/>
    <typedef-decl name='size_t' type-id='type-id-4' id='type-id-30'/>
    <typedef-decl name='tenon_advice' type-id='type-id-10' id='type-id-9'/>
    <typedef-decl name='tenon_arg' type-id='type-id-33' id='type-id-174'/>
    <typedef-decl name='tenon_args' type-id='type-id-37' id='type-id-36'/>
    <typedef-decl name='tenon_backend' type-id='type-id-40' id='type-id-39'/>
    <typedef-decl name='tenon_buffer' type-id='type-id-80' id='type-id-79'/>
    <typedef-decl name='tenon_cache_entry' type-id='type-id-83' id='type-id-82'/>
    <typedef-decl name='tenon_cache_visitor' type-id='type-id-175' id='type-id-176'/>
    <typedef-decl name='tenon_column' type-id='type-id-85' id='type-id-177'/>
    <typedef-decl name='tenon_compile_job' type-id='type-id-90' id='type-id-89'/>
    <typedef-decl name='tenon_compiler_traits' type-id='type-id-94' id='type-id-93'/>
    <typedef-decl name='tenon_config_entry' type-id='type-id-96' id='type-id-95'/>
    <typedef-decl name='tenon_config_visitor' type-id='type-id-178' id='type-id-179'/>
    <typedef-decl name='tenon_device' type-id='type-id-180' id='type-id-181'/>
    <typedef-decl name='tenon_device_info' type-id='type-id-98' id='type-id-97'/>
    <typedef-decl name='tenon_device_traits' type-id='type-id-101' id='type-id-100'/>
    <typedef-decl name='tenon_dim' type-id='type-id-104' id='type-id-102'/>
    <typedef-decl name='tenon_element_type' type-id='type-id-106' id='type-id-105'/>
    <typedef-decl name='tenon_elementwise' type-id='type-id-182' id='type-id-183'/>
    <typedef-decl name='tenon_event' type-id='type-id-184' id='type-id-185'/>
    <typedef-decl name='tenon_graph' type-id='type-id-186' id='type-id-187'/>
    <typedef-decl name='tenon_header' type-id='type-id-110' id='type-id-109'/>
    <typedef-decl name='tenon_hint' type-id='type-id-13' id='type-id-12'/>
    <typedef-decl name='tenon_host_function' type-id='type-id-188' id='type-id-189'/>
    <typedef-decl name='tenon_kernel' type-id='type-id-190' id='type-id-191'/>
    <typedef-decl name='tenon_kernel_record' type-id='type-id-112' id='type-id-111'/>
    <typedef-decl name='tenon_kernel_traits' type-id='type-id-115' id='type-id-114'/>
    <typedef-decl name='tenon_memory' type-id='type-id-15' id='type-id-14'/>
    <typedef-decl name='tenon_memory_handle' type-id='type-id-117' id='type-id-116'/>
    <typedef-decl name='tenon_memory_statistics' type-id='type-id-120' id='type-id-119'/>
    <typedef-decl name='tenon_module' type-id='type-id-192' id='type-id-193'/>
    <typedef-decl name='tenon_parameter' type-id='type-id-122' id='type-id-121'/>
    <typedef-decl name='tenon_pitch' type-id='type-id-124' id='type-id-123'/>
    <typedef-decl name='tenon_place' type-id='type-id-126' id='type-id-125'/>
    <typedef-decl name='tenon_pointer_info' type-id='type-id-128' id='type-id-127'/>
    <typedef-decl name='tenon_pointer_origin' type-id='type-id-17' id='type-id-16'/>
    <typedef-decl name='tenon_product' type-id='type-id-194' id='type-id-195'/>
    <typedef-decl name='tenon_range' type-id='type-id-131' id='type-id-130'/>
    <typedef-decl name='tenon_recipe' type-id='type-id-133' id='type-id-132'/>
    <typedef-decl name='tenon_reduction' type-id='type-id-196' id='type-id-197'/>
    <typedef-decl name='tenon_relay_options' type-id='type-id-136' id='type-id-135'/>
    <typedef-decl name='tenon_relay_write' type-id='type-id-138' id='type-id-137'/>
    <typedef-decl name='tenon_scan' type-id='type-id-198' id='type-id-199'/>
    <typedef-decl name='tenon_scan_kind' type-id='type-id-19' id='type-id-18'/>
    <typedef-decl name='tenon_segment' type-id='type-id-141' id='type-id-140'/>
    <typedef-decl name='tenon_services' type-id='type-id-143' id='type-id-142'/>
    <typedef-decl name='tenon_setting' type-id='type-id-152' id='type-id-151'/>
    <typedef-decl name='tenon_setting_type' type-id='type-id-21' id='type-id-20'/>
    <typedef-decl name='tenon_settings' type-id='type-id-200' id='type-id-201'/>
    <typedef-decl name='tenon_shape' type-id='type-id-154' id='type-id-153'/>
    <typedef-decl name='tenon_share' type-id='type-id-157' id='type-id-156'/>
    <typedef-decl name='tenon_side' type-id='type-id-23' id='type-id-22'/>
    <typedef-decl name='tenon_source' type-id='type-id-160' id='type-id-159'/>
    <typedef-decl name='tenon_status' type-id='type-id-25' id='type-id-24'/>
    <typedef-decl name='tenon_stream' type-id='type-id-202' id='type-id-203'/>
    <typedef-decl name='tenon_strided_job' type-id='type-id-162' id='type-id-161'/>
    <typedef-decl name='tenon_support' type-id='type-id-27' id='type-id-26'/>
    <typedef-decl name='tenon_tensor' type-id='type-id-164' id='type-id-163'/>
    <typedef-decl name='tenon_transfer' type-id='type-id-204' id='type-id-205'/>
    <typedef-decl name='uint16_t' type-id='type-id-169' id='type-id-108'/>
    <typedef-decl name='uint32_t' type-id='type-id-170' id='type-id-34'/>
    <typedef-decl name='uint64_t' type-id='type-id-171' id='type-id-139'/>
    <typedef-decl name='uint8_t' type-id='type-id-173' id='type-id-107'/>
    <array-type-def dimensions='1' type-id='type-id-139' size-in-bits='192' id='type-id-155'>
      <subrange length='3' type-id='type-id-4' id='type-id-206'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-139' size-in-bits='256' id='type-id-129'>
      <subrange length='4' type-id='type-id-4' id='type-id-32'/>
    </array-type-def>
    <union-decl name='__anonymous_union__' size-in-bits='64' is-anonymous='yes' visibility='default' id='type-id-35'>
      <data-member access='public'>
        <var-decl name='as_int' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='as_uint' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='as_float' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='as_pointer' type-id='type-id-207' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='as_bytes' type-id='type-id-81' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-11'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-172'/>
    <array-type-def dimensions='1' type-id='type-id-172' size-in-bits='1024' id='type-id-158'>
      <subrange length='128' type-id='type-id-4' id='type-id-208'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-172' size-in-bits='512' id='type-id-118'>
      <subrange length='64' type-id='type-id-4' id='type-id-209'/>
    </array-type-def>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-99'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-4'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='type-id-168'/>
    <array-type-def dimensions='1' type-id='type-id-81' size-in-bits='256' id='type-id-134'>
      <subrange length='4' type-id='type-id-4' id='type-id-32'/>
    </array-type-def>
    <pointer-type-def type-id='type-id-210' size-in-bits='64' id='type-id-211'/>
    <pointer-type-def type-id='type-id-212' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-214' size-in-bits='64' id='type-id-215'/>
    <pointer-type-def type-id='type-id-216' size-in-bits='64' id='type-id-217'/>
    <pointer-type-def type-id='type-id-218' size-in-bits='64' id='type-id-219'/>
    <pointer-type-def type-id='type-id-219' size-in-bits='64' id='type-id-220'/>
    <pointer-type-def type-id='type-id-221' size-in-bits='64' id='type-id-222'/>
    <pointer-type-def type-id='type-id-222' size-in-bits='64' id='type-id-223'/>
    <pointer-type-def type-id='type-id-224' size-in-bits='64' id='type-id-225'/>
    <pointer-type-def type-id='type-id-226' size-in-bits='64' id='type-id-227'/>
    <pointer-type-def type-id='type-id-1' size-in-bits='64' id='type-id-228'/>
    <qualified-type-def type-id='type-id-210' const='yes' id='type-id-229'/>
    <pointer-type-def type-id='type-id-229' size-in-bits='64' id='type-id-230'/>
    <qualified-type-def type-id='type-id-214' const='yes' id='type-id-231'/>
    <pointer-type-def type-id='type-id-231' size-in-bits='64' id='type-id-232'/>
    <qualified-type-def type-id='type-id-233' const='yes' id='type-id-234'/>
    <pointer-type-def type-id='type-id-234' size-in-bits='64' id='type-id-235'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-236'/>
    <pointer-type-def type-id='type-id-236' size-in-bits='64' id='type-id-41'/>
    <pointer-type-def type-id='type-id-237' size-in-bits='64' id='type-id-238'/>
    <pointer-type-def type-id='type-id-239' size-in-bits='64' id='type-id-146'/>
    <pointer-type-def type-id='type-id-240' size-in-bits='64' id='type-id-241'/>
    <qualified-type-def type-id='type-id-41' const='yes' id='type-id-242'/>
    <pointer-type-def type-id='type-id-242' size-in-bits='64' id='type-id-92'/>
    <pointer-type-def type-id='type-id-41' size-in-bits='64' id='type-id-243'/>
    <qualified-type-def type-id='type-id-84' const='yes' id='type-id-244'/>
    <pointer-type-def type-id='type-id-244' size-in-bits='64' id='type-id-165'/>
    <qualified-type-def type-id='type-id-174' const='yes' id='type-id-245'/>
    <pointer-type-def type-id='type-id-245' size-in-bits='64' id='type-id-38'/>
    <qualified-type-def type-id='type-id-39' const='yes' id='type-id-246'/>
    <pointer-type-def type-id='type-id-246' size-in-bits='64' id='type-id-247'/>
    <pointer-type-def type-id='type-id-248' size-in-bits='64' id='type-id-249'/>
    <qualified-type-def type-id='type-id-79' const='yes' id='type-id-250'/>
    <pointer-type-def type-id='type-id-250' size-in-bits='64' id='type-id-86'/>
    <qualified-type-def type-id='type-id-82' const='yes' id='type-id-251'/>
    <pointer-type-def type-id='type-id-251' size-in-bits='64' id='type-id-252'/>
    <qualified-type-def type-id='type-id-85' const='yes' id='type-id-253'/>
    <qualified-type-def type-id='type-id-177' const='yes' id='type-id-254'/>
    <pointer-type-def type-id='type-id-253' size-in-bits='64' id='type-id-88'/>
    <pointer-type-def type-id='type-id-254' size-in-bits='64' id='type-id-255'/>
    <qualified-type-def type-id='type-id-88' const='yes' id='type-id-256'/>
    <pointer-type-def type-id='type-id-256' size-in-bits='64' id='type-id-87'/>
    <pointer-type-def type-id='type-id-255' size-in-bits='64' id='type-id-257'/>
    <qualified-type-def type-id='type-id-89' const='yes' id='type-id-258'/>
    <pointer-type-def type-id='type-id-258' size-in-bits='64' id='type-id-259'/>
    <qualified-type-def type-id='type-id-95' const='yes' id='type-id-260'/>
    <pointer-type-def type-id='type-id-260' size-in-bits='64' id='type-id-261'/>
    <qualified-type-def type-id='type-id-181' const='yes' id='type-id-262'/>
    <pointer-type-def type-id='type-id-262' size-in-bits='64' id='type-id-263'/>
    <qualified-type-def type-id='type-id-97' const='yes' id='type-id-264'/>
    <pointer-type-def type-id='type-id-264' size-in-bits='64' id='type-id-265'/>
    <pointer-type-def type-id='type-id-266' size-in-bits='64' id='type-id-267'/>
    <qualified-type-def type-id='type-id-109' const='yes' id='type-id-268'/>
    <pointer-type-def type-id='type-id-268' size-in-bits='64' id='type-id-91'/>
    <qualified-type-def type-id='type-id-111' const='yes' id='type-id-269'/>
    <pointer-type-def type-id='type-id-269' size-in-bits='64' id='type-id-270'/>
    <qualified-type-def type-id='type-id-116' const='yes' id='type-id-271'/>
    <pointer-type-def type-id='type-id-271' size-in-bits='64' id='type-id-272'/>
    <qualified-type-def type-id='type-id-121' const='yes' id='type-id-273'/>
    <pointer-type-def type-id='type-id-273' size-in-bits='64' id='type-id-113'/>
    <qualified-type-def type-id='type-id-132' const='yes' id='type-id-274'/>
    <pointer-type-def type-id='type-id-274' size-in-bits='64' id='type-id-275'/>
    <qualified-type-def type-id='type-id-135' const='yes' id='type-id-276'/>
    <pointer-type-def type-id='type-id-276' size-in-bits='64' id='type-id-277'/>
    <qualified-type-def type-id='type-id-140' const='yes' id='type-id-278'/>
    <pointer-type-def type-id='type-id-278' size-in-bits='64' id='type-id-279'/>
    <qualified-type-def type-id='type-id-142' const='yes' id='type-id-280'/>
    <pointer-type-def type-id='type-id-280' size-in-bits='64' id='type-id-281'/>
    <qualified-type-def type-id='type-id-151' const='yes' id='type-id-282'/>
    <pointer-type-def type-id='type-id-282' size-in-bits='64' id='type-id-42'/>
    <qualified-type-def type-id='type-id-201' const='yes' id='type-id-283'/>
    <pointer-type-def type-id='type-id-283' size-in-bits='64' id='type-id-284'/>
    <qualified-type-def type-id='type-id-153' const='yes' id='type-id-285'/>
    <pointer-type-def type-id='type-id-285' size-in-bits='64' id='type-id-286'/>
    <qualified-type-def type-id='type-id-156' const='yes' id='type-id-287'/>
    <pointer-type-def type-id='type-id-287' size-in-bits='64' id='type-id-288'/>
    <qualified-type-def type-id='type-id-159' const='yes' id='type-id-289'/>
    <pointer-type-def type-id='type-id-289' size-in-bits='64' id='type-id-290'/>
    <qualified-type-def type-id='type-id-161' const='yes' id='type-id-291'/>
    <pointer-type-def type-id='type-id-291' size-in-bits='64' id='type-id-292'/>
    <qualified-type-def type-id='type-id-163' const='yes' id='type-id-293'/>
    <pointer-type-def type-id='type-id-293' size-in-bits='64' id='type-id-294'/>
    <qualified-type-def type-id='type-id-205' const='yes' id='type-id-295'/>
    <pointer-type-def type-id='type-id-295' size-in-bits='64' id='type-id-296'/>
    <qualified-type-def type-id='type-id-139' const='yes' id='type-id-297'/>
    <pointer-type-def type-id='type-id-297' size-in-bits='64' id='type-id-298'/>
    <pointer-type-def type-id='type-id-8' size-in-bits='64' id='type-id-299'/>
    <pointer-type-def type-id='type-id-28' size-in-bits='64' id='type-id-300'/>
    <pointer-type-def type-id='type-id-30' size-in-bits='64' id='type-id-301'/>
    <pointer-type-def type-id='type-id-176' size-in-bits='64' id='type-id-302'/>
    <pointer-type-def type-id='type-id-177' size-in-bits='64' id='type-id-303'/>
    <pointer-type-def type-id='type-id-303' size-in-bits='64' id='type-id-304'/>
    <pointer-type-def type-id='type-id-93' size-in-bits='64' id='type-id-305'/>
    <pointer-type-def type-id='type-id-179' size-in-bits='64' id='type-id-306'/>
    <pointer-type-def type-id='type-id-181' size-in-bits='64' id='type-id-307'/>
    <pointer-type-def type-id='type-id-307' size-in-bits='64' id='type-id-308'/>
    <pointer-type-def type-id='type-id-100' size-in-bits='64' id='type-id-309'/>
    <pointer-type-def type-id='type-id-183' size-in-bits='64' id='type-id-310'/>
    <pointer-type-def type-id='type-id-310' size-in-bits='64' id='type-id-311'/>
    <pointer-type-def type-id='type-id-185' size-in-bits='64' id='type-id-312'/>
    <pointer-type-def type-id='type-id-312' size-in-bits='64' id='type-id-313'/>
    <pointer-type-def type-id='type-id-187' size-in-bits='64' id='type-id-314'/>
    <pointer-type-def type-id='type-id-314' size-in-bits='64' id='type-id-315'/>
    <pointer-type-def type-id='type-id-189' size-in-bits='64' id='type-id-316'/>
    <pointer-type-def type-id='type-id-191' size-in-bits='64' id='type-id-317'/>
    <pointer-type-def type-id='type-id-317' size-in-bits='64' id='type-id-318'/>
    <pointer-type-def type-id='type-id-114' size-in-bits='64' id='type-id-319'/>
    <pointer-type-def type-id='type-id-116' size-in-bits='64' id='type-id-320'/>
    <pointer-type-def type-id='type-id-119' size-in-bits='64' id='type-id-321'/>
    <pointer-type-def type-id='type-id-193' size-in-bits='64' id='type-id-322'/>
    <pointer-type-def type-id='type-id-322' size-in-bits='64' id='type-id-323'/>
    <pointer-type-def type-id='type-id-125' size-in-bits='64' id='type-id-324'/>
    <pointer-type-def type-id='type-id-127' size-in-bits='64' id='type-id-325'/>
    <pointer-type-def type-id='type-id-195' size-in-bits='64' id='type-id-326'/>
    <pointer-type-def type-id='type-id-197' size-in-bits='64' id='type-id-327'/>
    <pointer-type-def type-id='type-id-327' size-in-bits='64' id='type-id-328'/>
    <pointer-type-def type-id='type-id-137' size-in-bits='64' id='type-id-329'/>
    <pointer-type-def type-id='type-id-199' size-in-bits='64' id='type-id-330'/>
    <pointer-type-def type-id='type-id-330' size-in-bits='64' id='type-id-331'/>
    <pointer-type-def type-id='type-id-156' size-in-bits='64' id='type-id-332'/>
    <pointer-type-def type-id='type-id-203' size-in-bits='64' id='type-id-333'/>
    <pointer-type-def type-id='type-id-334' size-in-bits='64' id='type-id-335'/>
    <pointer-type-def type-id='type-id-333' size-in-bits='64' id='type-id-336'/>
    <pointer-type-def type-id='type-id-163' size-in-bits='64' id='type-id-337'/>
    <pointer-type-def type-id='type-id-337' size-in-bits='64' id='type-id-338'/>
    <pointer-type-def type-id='type-id-205' size-in-bits='64' id='type-id-339'/>
    <pointer-type-def type-id='type-id-339' size-in-bits='64' id='type-id-340'/>
    <pointer-type-def type-id='type-id-341' size-in-bits='64' id='type-id-147'/>
    <pointer-type-def type-id='type-id-342' size-in-bits='64' id='type-id-343'/>
    <pointer-type-def type-id='type-id-344' size-in-bits='64' id='type-id-345'/>
    <pointer-type-def type-id='type-id-346' size-in-bits='64' id='type-id-347'/>
    <pointer-type-def type-id='type-id-348' size-in-bits='64' id='type-id-349'/>
    <pointer-type-def type-id='type-id-350' size-in-bits='64' id='type-id-351'/>
    <pointer-type-def type-id='type-id-352' size-in-bits='64' id='type-id-353'/>
    <pointer-type-def type-id='type-id-354' size-in-bits='64' id='type-id-355'/>
    <pointer-type-def type-id='type-id-356' size-in-bits='64' id='type-id-357'/>
    <pointer-type-def type-id='type-id-358' size-in-bits='64' id='type-id-359'/>
    <pointer-type-def type-id='type-id-360' size-in-bits='64' id='type-id-361'/>
    <pointer-type-def type-id='type-id-362' size-in-bits='64' id='type-id-363'/>
    <pointer-type-def type-id='type-id-364' size-in-bits='64' id='type-id-365'/>
    <pointer-type-def type-id='type-id-366' size-in-bits='64' id='type-id-367'/>
    <pointer-type-def type-id='type-id-368' size-in-bits='64' id='type-id-369'/>
    <pointer-type-def type-id='type-id-370' size-in-bits='64' id='type-id-371'/>
    <pointer-type-def type-id='type-id-372' size-in-bits='64' id='type-id-373'/>
    <pointer-type-def type-id='type-id-374' size-in-bits='64' id='type-id-58'/>
    <pointer-type-def type-id='type-id-375' size-in-bits='64' id='type-id-59'/>
    <pointer-type-def type-id='type-id-376' size-in-bits='64' id='type-id-43'/>
    <pointer-type-def type-id='type-id-377' size-in-bits='64' id='type-id-44'/>
    <pointer-type-def type-id='type-id-378' size-in-bits='64' id='type-id-379'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-381'/>
    <pointer-type-def type-id='type-id-382' size-in-bits='64' id='type-id-383'/>
    <pointer-type-def type-id='type-id-384' size-in-bits='64' id='type-id-385'/>
    <pointer-type-def type-id='type-id-386' size-in-bits='64' id='type-id-387'/>
    <pointer-type-def type-id='type-id-388' size-in-bits='64' id='type-id-389'/>
    <pointer-type-def type-id='type-id-390' size-in-bits='64' id='type-id-391'/>
    <pointer-type-def type-id='type-id-392' size-in-bits='64' id='type-id-393'/>
    <pointer-type-def type-id='type-id-394' size-in-bits='64' id='type-id-395'/>
    <pointer-type-def type-id='type-id-396' size-in-bits='64' id='type-id-397'/>
    <pointer-type-def type-id='type-id-398' size-in-bits='64' id='type-id-399'/>
    <pointer-type-def type-id='type-id-400' size-in-bits='64' id='type-id-401'/>
    <pointer-type-def type-id='type-id-402' size-in-bits='64' id='type-id-403'/>
    <pointer-type-def type-id='type-id-404' size-in-bits='64' id='type-id-405'/>
    <pointer-type-def type-id='type-id-406' size-in-bits='64' id='type-id-407'/>
    <pointer-type-def type-id='type-id-408' size-in-bits='64' id='type-id-409'/>
    <pointer-type-def type-id='type-id-410' size-in-bits='64' id='type-id-411'/>
    <pointer-type-def type-id='type-id-412' size-in-bits='64' id='type-id-413'/>
    <pointer-type-def type-id='type-id-414' size-in-bits='64' id='type-id-415'/>
    <pointer-type-def type-id='type-id-416' size-in-bits='64' id='type-id-417'/>
    <pointer-type-def type-id='type-id-418' size-in-bits='64' id='type-id-419'/>
    <pointer-type-def type-id='type-id-420' size-in-bits='64' id='type-id-421'/>
    <pointer-type-def type-id='type-id-422' size-in-bits='64' id='type-id-423'/>
    <pointer-type-def type-id='type-id-424' size-in-bits='64' id='type-id-425'/>
    <pointer-type-def type-id='type-id-426' size-in-bits='64' id='type-id-427'/>
    <pointer-type-def type-id='type-id-428' size-in-bits='64' id='type-id-429'/>
    <pointer-type-def type-id='type-id-430' size-in-bits='64' id='type-id-431'/>
    <pointer-type-def type-id='type-id-432' size-in-bits='64' id='type-id-433'/>
    <pointer-type-def type-id='type-id-434' size-in-bits='64' id='type-id-435'/>
    <pointer-type-def type-id='type-id-436' size-in-bits='64' id='type-id-437'/>
    <pointer-type-def type-id='type-id-438' size-in-bits='64' id='type-id-439'/>
    <pointer-type-def type-id='type-id-440' size-in-bits='64' id='type-id-441'/>
    <pointer-type-def type-id='type-id-442' size-in-bits='64' id='type-id-443'/>
    <pointer-type-def type-id='type-id-444' size-in-bits='64' id='type-id-150'/>
    <pointer-type-def type-id='type-id-445' size-in-bits='64' id='type-id-149'/>
    <pointer-type-def type-id='type-id-446' size-in-bits='64' id='type-id-148'/>
    <pointer-type-def type-id='type-id-447' size-in-bits='64' id='type-id-448'/>
    <pointer-type-def type-id='type-id-449' size-in-bits='64' id='type-id-450'/>
    <pointer-type-def type-id='type-id-451' size-in-bits='64' id='type-id-452'/>
    <pointer-type-def type-id='type-id-453' size-in-bits='64' id='type-id-454'/>
    <pointer-type-def type-id='type-id-455' size-in-bits='64' id='type-id-456'/>
    <pointer-type-def type-id='type-id-457' size-in-bits='64' id='type-id-458'/>
    <pointer-type-def type-id='type-id-459' size-in-bits='64' id='type-id-460'/>
    <pointer-type-def type-id='type-id-461' size-in-bits='64' id='type-id-462'/>
    <pointer-type-def type-id='type-id-463' size-in-bits='64' id='type-id-464'/>
    <pointer-type-def type-id='type-id-465' size-in-bits='64' id='type-id-466'/>
    <pointer-type-def type-id='type-id-467' size-in-bits='64' id='type-id-468'/>
    <pointer-type-def type-id='type-id-469' size-in-bits='64' id='type-id-470'/>
    <pointer-type-def type-id='type-id-471' size-in-bits='64' id='type-id-472'/>
    <pointer-type-def type-id='type-id-473' size-in-bits='64' id='type-id-474'/>
    <pointer-type-def type-id='type-id-475' size-in-bits='64' id='type-id-476'/>
    <pointer-type-def type-id='type-id-477' size-in-bits='64' id='type-id-478'/>
    <pointer-type-def type-id='type-id-479' size-in-bits='64' id='type-id-480'/>
    <pointer-type-def type-id='type-id-481' size-in-bits='64' id='type-id-482'/>
    <pointer-type-def type-id='type-id-483' size-in-bits='64' id='type-id-484'/>
    <pointer-type-def type-id='type-id-485' size-in-bits='64' id='type-id-486'/>
    <pointer-type-def type-id='type-id-487' size-in-bits='64' id='type-id-488'/>
    <pointer-type-def type-id='type-id-489' size-in-bits='64' id='type-id-490'/>
    <pointer-type-def type-id='type-id-491' size-in-bits='64' id='type-id-492'/>
    <pointer-type-def type-id='type-id-493' size-in-bits='64' id='type-id-494'/>
    <pointer-type-def type-id='type-id-495' size-in-bits='64' id='type-id-144'/>
    <pointer-type-def type-id='type-id-496' size-in-bits='64' id='type-id-53'/>
    <pointer-type-def type-id='type-id-497' size-in-bits='64' id='type-id-56'/>
    <pointer-type-def type-id='type-id-498' size-in-bits='64' id='type-id-55'/>
    <pointer-type-def type-id='type-id-499' size-in-bits='64' id='type-id-62'/>
    <pointer-type-def type-id='type-id-500' size-in-bits='64' id='type-id-61'/>
    <pointer-type-def type-id='type-id-501' size-in-bits='64' id='type-id-74'/>
    <pointer-type-def type-id='type-id-502' size-in-bits='64' id='type-id-70'/>
    <pointer-type-def type-id='type-id-503' size-in-bits='64' id='type-id-76'/>
    <pointer-type-def type-id='type-id-504' size-in-bits='64' id='type-id-47'/>
    <pointer-type-def type-id='type-id-505' size-in-bits='64' id='type-id-506'/>
    <pointer-type-def type-id='type-id-507' size-in-bits='64' id='type-id-72'/>
    <pointer-type-def type-id='type-id-508' size-in-bits='64' id='type-id-71'/>
    <pointer-type-def type-id='type-id-509' size-in-bits='64' id='type-id-48'/>
    <pointer-type-def type-id='type-id-510' size-in-bits='64' id='type-id-65'/>
    <pointer-type-def type-id='type-id-511' size-in-bits='64' id='type-id-54'/>
    <pointer-type-def type-id='type-id-512' size-in-bits='64' id='type-id-52'/>
    <pointer-type-def type-id='type-id-513' size-in-bits='64' id='type-id-63'/>
    <pointer-type-def type-id='type-id-514' size-in-bits='64' id='type-id-57'/>
    <pointer-type-def type-id='type-id-515' size-in-bits='64' id='type-id-66'/>
    <pointer-type-def type-id='type-id-516' size-in-bits='64' id='type-id-67'/>
    <pointer-type-def type-id='type-id-517' size-in-bits='64' id='type-id-73'/>
    <pointer-type-def type-id='type-id-518' size-in-bits='64' id='type-id-78'/>
    <pointer-type-def type-id='type-id-519' size-in-bits='64' id='type-id-68'/>
    <pointer-type-def type-id='type-id-520' size-in-bits='64' id='type-id-60'/>
    <pointer-type-def type-id='type-id-521' size-in-bits='64' id='type-id-77'/>
    <pointer-type-def type-id='type-id-522' size-in-bits='64' id='type-id-50'/>
    <pointer-type-def type-id='type-id-523' size-in-bits='64' id='type-id-51'/>
    <pointer-type-def type-id='type-id-524' size-in-bits='64' id='type-id-525'/>
    <pointer-type-def type-id='type-id-526' size-in-bits='64' id='type-id-46'/>
    <pointer-type-def type-id='type-id-139' size-in-bits='64' id='type-id-527'/>
    <pointer-type-def type-id='type-id-528' size-in-bits='64' id='type-id-529'/>
    <pointer-type-def type-id='type-id-530' size-in-bits='64' id='type-id-145'/>
    <pointer-type-def type-id='type-id-531' size-in-bits='64' id='type-id-532'/>
    <pointer-type-def type-id='type-id-533' size-in-bits='64' id='type-id-534'/>
    <pointer-type-def type-id='type-id-535' size-in-bits='64' id='type-id-536'/>
    <pointer-type-def type-id='type-id-537' size-in-bits='64' id='type-id-538'/>
    <pointer-type-def type-id='type-id-539' size-in-bits='64' id='type-id-540'/>
    <pointer-type-def type-id='type-id-541' size-in-bits='64' id='type-id-542'/>
    <pointer-type-def type-id='type-id-543' size-in-bits='64' id='type-id-544'/>
    <pointer-type-def type-id='type-id-545' size-in-bits='64' id='type-id-546'/>
    <pointer-type-def type-id='type-id-547' size-in-bits='64' id='type-id-548'/>
    <pointer-type-def type-id='type-id-549' size-in-bits='64' id='type-id-550'/>
    <pointer-type-def type-id='type-id-551' size-in-bits='64' id='type-id-552'/>
    <pointer-type-def type-id='type-id-553' size-in-bits='64' id='type-id-554'/>
    <pointer-type-def type-id='type-id-188' size-in-bits='64' id='type-id-45'/>
    <pointer-type-def type-id='type-id-555' size-in-bits='64' id='type-id-49'/>
    <pointer-type-def type-id='type-id-556' size-in-bits='64' id='type-id-69'/>
    <pointer-type-def type-id='type-id-557' size-in-bits='64' id='type-id-75'/>
    <pointer-type-def type-id='type-id-558' size-in-bits='64' id='type-id-81'/>
    <pointer-type-def type-id='type-id-559' size-in-bits='64' id='type-id-560'/>
    <pointer-type-def type-id='type-id-561' size-in-bits='64' id='type-id-562'/>
    <pointer-type-def type-id='type-id-563' size-in-bits='64' id='type-id-564'/>
    <pointer-type-def type-id='type-id-565' size-in-bits='64' id='type-id-64'/>
    <pointer-type-def type-id='type-id-81' size-in-bits='64' id='type-id-566'/>
    <qualified-type-def type-id='type-id-558' volatile='yes' id='type-id-567'/>
    <pointer-type-def type-id='type-id-567' size-in-bits='64' id='type-id-207'/>
    <class-decl name='ArrowArray' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-210'/>
    <class-decl name='ArrowArrayStream' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-212'/>
    <class-decl name='ArrowDeviceArray' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-214'/>
    <class-decl name='ArrowDeviceArrayStream' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-216'/>
    <class-decl name='ArrowSchema' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-233'/>
    <class-decl name='DLManagedTensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-218'/>
    <class-decl name='DLManagedTensorVersioned' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-221'/>
    <class-decl name='tenon_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-180'/>
    <class-decl name='tenon_elementwise' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-182'/>
    <class-decl name='tenon_event' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-184'/>
    <class-decl name='tenon_graph' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-186'/>
    <class-decl name='tenon_kernel' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-190'/>
    <class-decl name='tenon_module' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-192'/>
    <class-decl name='tenon_product' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-194'/>
    <class-decl name='tenon_reduction' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-196'/>
    <class-decl name='tenon_scan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-198'/>
    <class-decl name='tenon_settings' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-200'/>
    <class-decl name='tenon_stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-202'/>
    <class-decl name='tenon_transfer' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-204'/>
    <type-decl name='variadic parameter type' id='type-id-568'/>
    <type-decl name='void' id='type-id-558'/>
    <var-decl name='type_of_tenon_advise' type-id='type-id-484' mangled-name='type_of_tenon_advise' visibility='default' elf-symbol-id='type_of_tenon_advise'/>
    <var-decl name='type_of_tenon_alloc' type-id='type-id-423' mangled-name='type_of_tenon_alloc' visibility='default' elf-symbol-id='type_of_tenon_alloc'/>
    <var-decl name='type_of_tenon_alloc_async' type-id='type-id-480' mangled-name='type_of_tenon_alloc_async' visibility='default' elf-symbol-id='type_of_tenon_alloc_async'/>
    <var-decl name='type_of_tenon_arg_bytes' type-id='type-id-349' mangled-name='type_of_tenon_arg_bytes' visibility='default' elf-symbol-id='type_of_tenon_arg_bytes'/>
    <var-decl name='type_of_tenon_arg_float' type-id='type-id-343' mangled-name='type_of_tenon_arg_float' visibility='default' elf-symbol-id='type_of_tenon_arg_float'/>
    <var-decl name='type_of_tenon_arg_int' type-id='type-id-345' mangled-name='type_of_tenon_arg_int' visibility='default' elf-symbol-id='type_of_tenon_arg_int'/>
    <var-decl name='type_of_tenon_arg_pointer' type-id='type-id-351' mangled-name='type_of_tenon_arg_pointer' visibility='default' elf-symbol-id='type_of_tenon_arg_pointer'/>
    <var-decl name='type_of_tenon_arg_uint' type-id='type-id-347' mangled-name='type_of_tenon_arg_uint' visibility='default' elf-symbol-id='type_of_tenon_arg_uint'/>
    <var-decl name='type_of_tenon_arrow_copy' type-id='type-id-460' mangled-name='type_of_tenon_arrow_copy' visibility='default' elf-symbol-id='type_of_tenon_arrow_copy'/>
    <var-decl name='type_of_tenon_arrow_export' type-id='type-id-452' mangled-name='type_of_tenon_arrow_export' visibility='default' elf-symbol-id='type_of_tenon_arrow_export'/>
    <var-decl name='type_of_tenon_arrow_import' type-id='type-id-454' mangled-name='type_of_tenon_arrow_import' visibility='default' elf-symbol-id='type_of_tenon_arrow_import'/>
    <var-decl name='type_of_tenon_arrow_measure' type-id='type-id-462' mangled-name='type_of_tenon_arrow_measure' visibility='default' elf-symbol-id='type_of_tenon_arrow_measure'/>
    <var-decl name='type_of_tenon_arrow_release' type-id='type-id-532' mangled-name='type_of_tenon_arrow_release' visibility='default' elf-symbol-id='type_of_tenon_arrow_release'/>
    <var-decl name='type_of_tenon_arrow_stream_to_device' type-id='type-id-379' mangled-name='type_of_tenon_arrow_stream_to_device' visibility='default' elf-symbol-id='type_of_tenon_arrow_stream_to_device'/>
    <var-decl name='type_of_tenon_arrow_stream_to_host' type-id='type-id-381' mangled-name='type_of_tenon_arrow_stream_to_host' visibility='default' elf-symbol-id='type_of_tenon_arrow_stream_to_host'/>
    <var-decl name='type_of_tenon_arrow_to_device' type-id='type-id-456' mangled-name='type_of_tenon_arrow_to_device' visibility='default' elf-symbol-id='type_of_tenon_arrow_to_device'/>
    <var-decl name='type_of_tenon_arrow_to_host' type-id='type-id-458' mangled-name='type_of_tenon_arrow_to_host' visibility='default' elf-symbol-id='type_of_tenon_arrow_to_host'/>
    <var-decl name='type_of_tenon_attach' type-id='type-id-482' mangled-name='type_of_tenon_attach' visibility='default' elf-symbol-id='type_of_tenon_attach'/>
    <var-decl name='type_of_tenon_blocks' type-id='type-id-355' mangled-name='type_of_tenon_blocks' visibility='default' elf-symbol-id='type_of_tenon_blocks'/>
    <var-decl name='type_of_tenon_cache_clear' type-id='type-id-363' mangled-name='type_of_tenon_cache_clear' visibility='default' elf-symbol-id='type_of_tenon_cache_clear'/>
    <var-decl name='type_of_tenon_cache_list' type-id='type-id-365' mangled-name='type_of_tenon_cache_list' visibility='default' elf-symbol-id='type_of_tenon_cache_list'/>
    <var-decl name='type_of_tenon_column_child' type-id='type-id-371' mangled-name='type_of_tenon_column_child' visibility='default' elf-symbol-id='type_of_tenon_column_child'/>
    <var-decl name='type_of_tenon_config_list' type-id='type-id-367' mangled-name='type_of_tenon_config_list' visibility='default' elf-symbol-id='type_of_tenon_config_list'/>
    <var-decl name='type_of_tenon_copy' type-id='type-id-492' mangled-name='type_of_tenon_copy' visibility='default' elf-symbol-id='type_of_tenon_copy'/>
    <var-decl name='type_of_tenon_copy2d' type-id='type-id-488' mangled-name='type_of_tenon_copy2d' visibility='default' elf-symbol-id='type_of_tenon_copy2d'/>
    <var-decl name='type_of_tenon_copy3d' type-id='type-id-490' mangled-name='type_of_tenon_copy3d' visibility='default' elf-symbol-id='type_of_tenon_copy3d'/>
    <var-decl name='type_of_tenon_cover' type-id='type-id-355' mangled-name='type_of_tenon_cover' visibility='default' elf-symbol-id='type_of_tenon_cover'/>
    <var-decl name='type_of_tenon_cover3' type-id='type-id-357' mangled-name='type_of_tenon_cover3' visibility='default' elf-symbol-id='type_of_tenon_cover3'/>
    <var-decl name='type_of_tenon_device_close' type-id='type-id-534' mangled-name='type_of_tenon_device_close' visibility='default' elf-symbol-id='type_of_tenon_device_close'/>
    <var-decl name='type_of_tenon_device_count' type-id='type-id-361' mangled-name='type_of_tenon_device_count' visibility='default' elf-symbol-id='type_of_tenon_device_count'/>
    <var-decl name='type_of_tenon_device_describe' type-id='type-id-267' mangled-name='type_of_tenon_device_describe' visibility='default' elf-symbol-id='type_of_tenon_device_describe'/>
    <var-decl name='type_of_tenon_device_free_bytes' type-id='type-id-413' mangled-name='type_of_tenon_device_free_bytes' visibility='default' elf-symbol-id='type_of_tenon_device_free_bytes'/>
    <var-decl name='type_of_tenon_device_open' type-id='type-id-369' mangled-name='type_of_tenon_device_open' visibility='default' elf-symbol-id='type_of_tenon_device_open'/>
    <var-decl name='type_of_tenon_device_stream' type-id='type-id-335' mangled-name='type_of_tenon_device_stream' visibility='default' elf-symbol-id='type_of_tenon_device_stream'/>
    <var-decl name='type_of_tenon_device_supports' type-id='type-id-525' mangled-name='type_of_tenon_device_supports' visibility='default' elf-symbol-id='type_of_tenon_device_supports'/>
    <var-decl name='type_of_tenon_dlpack_export' type-id='type-id-407' mangled-name='type_of_tenon_dlpack_export' visibility='default' elf-symbol-id='type_of_tenon_dlpack_export'/>
    <var-decl name='type_of_tenon_dlpack_export_legacy' type-id='type-id-405' mangled-name='type_of_tenon_dlpack_export_legacy' visibility='default' elf-symbol-id='type_of_tenon_dlpack_export_legacy'/>
    <var-decl name='type_of_tenon_dlpack_import' type-id='type-id-385' mangled-name='type_of_tenon_dlpack_import' visibility='default' elf-symbol-id='type_of_tenon_dlpack_import'/>
    <var-decl name='type_of_tenon_dlpack_import_legacy' type-id='type-id-383' mangled-name='type_of_tenon_dlpack_import_legacy' visibility='default' elf-symbol-id='type_of_tenon_dlpack_import_legacy'/>
    <var-decl name='type_of_tenon_dlpack_release' type-id='type-id-550' mangled-name='type_of_tenon_dlpack_release' visibility='default' elf-symbol-id='type_of_tenon_dlpack_release'/>
    <var-decl name='type_of_tenon_elementwise_create' type-id='type-id-391' mangled-name='type_of_tenon_elementwise_create' visibility='default' elf-symbol-id='type_of_tenon_elementwise_create'/>
    <var-decl name='type_of_tenon_elementwise_destroy' type-id='type-id-536' mangled-name='type_of_tenon_elementwise_destroy' visibility='default' elf-symbol-id='type_of_tenon_elementwise_destroy'/>
    <var-decl name='type_of_tenon_elementwise_run' type-id='type-id-464' mangled-name='type_of_tenon_elementwise_run' visibility='default' elf-symbol-id='type_of_tenon_elementwise_run'/>
    <var-decl name='type_of_tenon_event_create' type-id='type-id-415' mangled-name='type_of_tenon_event_create' visibility='default' elf-symbol-id='type_of_tenon_event_create'/>
    <var-decl name='type_of_tenon_event_destroy' type-id='type-id-538' mangled-name='type_of_tenon_event_destroy' visibility='default' elf-symbol-id='type_of_tenon_event_destroy'/>
    <var-decl name='type_of_tenon_event_done' type-id='type-id-433' mangled-name='type_of_tenon_event_done' visibility='default' elf-symbol-id='type_of_tenon_event_done'/>
    <var-decl name='type_of_tenon_event_elapsed' type-id='type-id-435' mangled-name='type_of_tenon_event_elapsed' visibility='default' elf-symbol-id='type_of_tenon_event_elapsed'/>
    <var-decl name='type_of_tenon_event_native' type-id='type-id-560' mangled-name='type_of_tenon_event_native' visibility='default' elf-symbol-id='type_of_tenon_event_native'/>
    <var-decl name='type_of_tenon_event_record' type-id='type-id-466' mangled-name='type_of_tenon_event_record' visibility='default' elf-symbol-id='type_of_tenon_event_record'/>
    <var-decl name='type_of_tenon_event_sync' type-id='type-id-431' mangled-name='type_of_tenon_event_sync' visibility='default' elf-symbol-id='type_of_tenon_event_sync'/>
    <var-decl name='type_of_tenon_export' type-id='type-id-506' mangled-name='type_of_tenon_export' visibility='default' elf-symbol-id='type_of_tenon_export'/>
    <var-decl name='type_of_tenon_fill' type-id='type-id-494' mangled-name='type_of_tenon_fill' visibility='default' elf-symbol-id='type_of_tenon_fill'/>
    <var-decl name='type_of_tenon_free' type-id='type-id-53' mangled-name='type_of_tenon_free' visibility='default' elf-symbol-id='type_of_tenon_free'/>
    <var-decl name='type_of_tenon_free_async' type-id='type-id-482' mangled-name='type_of_tenon_free_async' visibility='default' elf-symbol-id='type_of_tenon_free_async'/>
    <var-decl name='type_of_tenon_graph_begin' type-id='type-id-448' mangled-name='type_of_tenon_graph_begin' visibility='default' elf-symbol-id='type_of_tenon_graph_begin'/>
    <var-decl name='type_of_tenon_graph_destroy' type-id='type-id-540' mangled-name='type_of_tenon_graph_destroy' visibility='default' elf-symbol-id='type_of_tenon_graph_destroy'/>
    <var-decl name='type_of_tenon_graph_end' type-id='type-id-470' mangled-name='type_of_tenon_graph_end' visibility='default' elf-symbol-id='type_of_tenon_graph_end'/>
    <var-decl name='type_of_tenon_graph_launch' type-id='type-id-468' mangled-name='type_of_tenon_graph_launch' visibility='default' elf-symbol-id='type_of_tenon_graph_launch'/>
    <var-decl name='type_of_tenon_import' type-id='type-id-401' mangled-name='type_of_tenon_import' visibility='default' elf-symbol-id='type_of_tenon_import'/>
    <var-decl name='type_of_tenon_kernel_good_block_threads' type-id='type-id-437' mangled-name='type_of_tenon_kernel_good_block_threads' visibility='default' elf-symbol-id='type_of_tenon_kernel_good_block_threads'/>
    <var-decl name='type_of_tenon_kernel_max_cooperative_blocks' type-id='type-id-439' mangled-name='type_of_tenon_kernel_max_cooperative_blocks' visibility='default' elf-symbol-id='type_of_tenon_kernel_max_cooperative_blocks'/>
    <var-decl name='type_of_tenon_last_error' type-id='type-id-238' mangled-name='type_of_tenon_last_error' visibility='default' elf-symbol-id='type_of_tenon_last_error'/>
    <var-decl name='type_of_tenon_launch' type-id='type-id-474' mangled-name='type_of_tenon_launch' visibility='default' elf-symbol-id='type_of_tenon_launch'/>
    <var-decl name='type_of_tenon_memory_stats' type-id='type-id-421' mangled-name='type_of_tenon_memory_stats' visibility='default' elf-symbol-id='type_of_tenon_memory_stats'/>
    <var-decl name='type_of_tenon_module_build' type-id='type-id-403' mangled-name='type_of_tenon_module_build' visibility='default' elf-symbol-id='type_of_tenon_module_build'/>
    <var-decl name='type_of_tenon_module_compile' type-id='type-id-387' mangled-name='type_of_tenon_module_compile' visibility='default' elf-symbol-id='type_of_tenon_module_compile'/>
    <var-decl name='type_of_tenon_module_destroy' type-id='type-id-542' mangled-name='type_of_tenon_module_destroy' visibility='default' elf-symbol-id='type_of_tenon_module_destroy'/>
    <var-decl name='type_of_tenon_module_kernel' type-id='type-id-441' mangled-name='type_of_tenon_module_kernel' visibility='default' elf-symbol-id='type_of_tenon_module_kernel'/>
    <var-decl name='type_of_tenon_module_load' type-id='type-id-387' mangled-name='type_of_tenon_module_load' visibility='default' elf-symbol-id='type_of_tenon_module_load'/>
    <var-decl name='type_of_tenon_module_load_image' type-id='type-id-389' mangled-name='type_of_tenon_module_load_image' visibility='default' elf-symbol-id='type_of_tenon_module_load_image'/>
    <var-decl name='type_of_tenon_module_symbol' type-id='type-id-443' mangled-name='type_of_tenon_module_symbol' visibility='default' elf-symbol-id='type_of_tenon_module_symbol'/>
    <var-decl name='type_of_tenon_pin' type-id='type-id-429' mangled-name='type_of_tenon_pin' visibility='default' elf-symbol-id='type_of_tenon_pin'/>
    <var-decl name='type_of_tenon_pointer_describe' type-id='type-id-373' mangled-name='type_of_tenon_pointer_describe' visibility='default' elf-symbol-id='type_of_tenon_pointer_describe'/>
    <var-decl name='type_of_tenon_pool_trim' type-id='type-id-419' mangled-name='type_of_tenon_pool_trim' visibility='default' elf-symbol-id='type_of_tenon_pool_trim'/>
    <var-decl name='type_of_tenon_precompile' type-id='type-id-359' mangled-name='type_of_tenon_precompile' visibility='default' elf-symbol-id='type_of_tenon_precompile'/>
    <var-decl name='type_of_tenon_prefetch' type-id='type-id-486' mangled-name='type_of_tenon_prefetch' visibility='default' elf-symbol-id='type_of_tenon_prefetch'/>
    <var-decl name='type_of_tenon_reduction_create' type-id='type-id-393' mangled-name='type_of_tenon_reduction_create' visibility='default' elf-symbol-id='type_of_tenon_reduction_create'/>
    <var-decl name='type_of_tenon_reduction_destroy' type-id='type-id-544' mangled-name='type_of_tenon_reduction_destroy' visibility='default' elf-symbol-id='type_of_tenon_reduction_destroy'/>
    <var-decl name='type_of_tenon_reduction_run' type-id='type-id-476' mangled-name='type_of_tenon_reduction_run' visibility='default' elf-symbol-id='type_of_tenon_reduction_run'/>
    <var-decl name='type_of_tenon_relay_close' type-id='type-id-552' mangled-name='type_of_tenon_relay_close' visibility='default' elf-symbol-id='type_of_tenon_relay_close'/>
    <var-decl name='type_of_tenon_relay_create' type-id='type-id-397' mangled-name='type_of_tenon_relay_create' visibility='default' elf-symbol-id='type_of_tenon_relay_create'/>
    <var-decl name='type_of_tenon_relay_is_closed' type-id='type-id-225' mangled-name='type_of_tenon_relay_is_closed' visibility='default' elf-symbol-id='type_of_tenon_relay_is_closed'/>
    <var-decl name='type_of_tenon_relay_land' type-id='type-id-554' mangled-name='type_of_tenon_relay_land' visibility='default' elf-symbol-id='type_of_tenon_relay_land'/>
    <var-decl name='type_of_tenon_relay_take' type-id='type-id-227' mangled-name='type_of_tenon_relay_take' visibility='default' elf-symbol-id='type_of_tenon_relay_take'/>
    <var-decl name='type_of_tenon_scan_create' type-id='type-id-395' mangled-name='type_of_tenon_scan_create' visibility='default' elf-symbol-id='type_of_tenon_scan_create'/>
    <var-decl name='type_of_tenon_scan_destroy' type-id='type-id-546' mangled-name='type_of_tenon_scan_destroy' visibility='default' elf-symbol-id='type_of_tenon_scan_destroy'/>
    <var-decl name='type_of_tenon_scan_run' type-id='type-id-478' mangled-name='type_of_tenon_scan_run' visibility='default' elf-symbol-id='type_of_tenon_scan_run'/>
    <var-decl name='type_of_tenon_set_last_error' type-id='type-id-529' mangled-name='type_of_tenon_set_last_error' visibility='default' elf-symbol-id='type_of_tenon_set_last_error'/>
    <var-decl name='type_of_tenon_signal_add' type-id='type-id-425' mangled-name='type_of_tenon_signal_add' visibility='default' elf-symbol-id='type_of_tenon_signal_add'/>
    <var-decl name='type_of_tenon_signal_read' type-id='type-id-411' mangled-name='type_of_tenon_signal_read' visibility='default' elf-symbol-id='type_of_tenon_signal_read'/>
    <var-decl name='type_of_tenon_signal_wait' type-id='type-id-409' mangled-name='type_of_tenon_signal_wait' visibility='default' elf-symbol-id='type_of_tenon_signal_wait'/>
    <var-decl name='type_of_tenon_signal_write' type-id='type-id-425' mangled-name='type_of_tenon_signal_write' visibility='default' elf-symbol-id='type_of_tenon_signal_write'/>
    <var-decl name='type_of_tenon_status_name' type-id='type-id-241' mangled-name='type_of_tenon_status_name' visibility='default' elf-symbol-id='type_of_tenon_status_name'/>
    <var-decl name='type_of_tenon_stream_call' type-id='type-id-472' mangled-name='type_of_tenon_stream_call' visibility='default' elf-symbol-id='type_of_tenon_stream_call'/>
    <var-decl name='type_of_tenon_stream_create' type-id='type-id-417' mangled-name='type_of_tenon_stream_create' visibility='default' elf-symbol-id='type_of_tenon_stream_create'/>
    <var-decl name='type_of_tenon_stream_destroy' type-id='type-id-548' mangled-name='type_of_tenon_stream_destroy' visibility='default' elf-symbol-id='type_of_tenon_stream_destroy'/>
    <var-decl name='type_of_tenon_stream_done' type-id='type-id-450' mangled-name='type_of_tenon_stream_done' visibility='default' elf-symbol-id='type_of_tenon_stream_done'/>
    <var-decl name='type_of_tenon_stream_native' type-id='type-id-562' mangled-name='type_of_tenon_stream_native' visibility='default' elf-symbol-id='type_of_tenon_stream_native'/>
    <var-decl name='type_of_tenon_stream_wait' type-id='type-id-466' mangled-name='type_of_tenon_stream_wait' visibility='default' elf-symbol-id='type_of_tenon_stream_wait'/>
    <var-decl name='type_of_tenon_stream_wait_native' type-id='type-id-482' mangled-name='type_of_tenon_stream_wait_native' visibility='default' elf-symbol-id='type_of_tenon_stream_wait_native'/>
    <var-decl name='type_of_tenon_stream_wrap' type-id='type-id-427' mangled-name='type_of_tenon_stream_wrap' visibility='default' elf-symbol-id='type_of_tenon_stream_wrap'/>
    <var-decl name='type_of_tenon_sync' type-id='type-id-448' mangled-name='type_of_tenon_sync' visibility='default' elf-symbol-id='type_of_tenon_sync'/>
    <var-decl name='type_of_tenon_transfer_await' type-id='type-id-552' mangled-name='type_of_tenon_transfer_await' visibility='default' elf-symbol-id='type_of_tenon_transfer_await'/>
    <var-decl name='type_of_tenon_transfer_create' type-id='type-id-399' mangled-name='type_of_tenon_transfer_create' visibility='default' elf-symbol-id='type_of_tenon_transfer_create'/>
    <var-decl name='type_of_tenon_transfer_destroy' type-id='type-id-552' mangled-name='type_of_tenon_transfer_destroy' visibility='default' elf-symbol-id='type_of_tenon_transfer_destroy'/>
    <var-decl name='type_of_tenon_transfer_route' type-id='type-id-564' mangled-name='type_of_tenon_transfer_route' visibility='default' elf-symbol-id='type_of_tenon_transfer_route'/>
    <var-decl name='type_of_tenon_unpin' type-id='type-id-53' mangled-name='type_of_tenon_unpin' visibility='default' elf-symbol-id='type_of_tenon_unpin'/>
    <var-decl name='type_of_tenon_upto' type-id='type-id-353' mangled-name='type_of_tenon_upto' visibility='default' elf-symbol-id='type_of_tenon_upto'/>
    <var-decl name='type_of_tenon_version' type-id='type-id-238' mangled-name='type_of_tenon_version' visibility='default' elf-symbol-id='type_of_tenon_version'/>
    <var-decl name='type_of_tenon_backend_entry' type-id='type-id-249' mangled-name='type_of_tenon_backend_entry' visibility='default' elf-symbol-id='type_of_tenon_backend_entry'/>
    <function-type size-in-bits='64' id='type-id-224'>
      <parameter type-id='type-id-296'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-226'>
      <parameter type-id='type-id-339'/>
      <parameter type-id='type-id-329'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-342'>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-344'>
      <parameter type-id='type-id-84'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-346'>
      <parameter type-id='type-id-139'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-348'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-350'>
      <parameter type-id='type-id-207'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-352'>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-130'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-356'>
      <parameter type-id='type-id-102'/>
      <parameter type-id='type-id-102'/>
      <return type-id='type-id-153'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-354'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-153'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-237'>
      <return type-id='type-id-41'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-239'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-41'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-240'>
      <parameter type-id='type-id-24'/>
      <return type-id='type-id-41'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-248'>
      <parameter type-id='type-id-281'/>
      <return type-id='type-id-247'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-266'>
      <parameter type-id='type-id-263'/>
      <return type-id='type-id-265'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-358'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-290'/>
      <parameter type-id='type-id-302'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-360'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-300'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-362'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-364'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-302'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-366'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-306'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-368'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-308'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-370'>
      <parameter type-id='type-id-255'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-257'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-372'>
      <parameter type-id='type-id-263'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-325'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-374'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-305'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-375'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-259'/>
      <parameter type-id='type-id-326'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-376'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-300'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-377'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-309'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-495'>
      <parameter type-id='type-id-24'/>
      <parameter type-id='type-id-41'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-378'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-213'/>
      <parameter type-id='type-id-217'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-380'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-217'/>
      <parameter type-id='type-id-213'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-382'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-219'/>
      <parameter type-id='type-id-338'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-384'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-222'/>
      <parameter type-id='type-id-338'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-386'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-92'/>
      <parameter type-id='type-id-323'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-388'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-323'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-394'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-275'/>
      <parameter type-id='type-id-18'/>
      <parameter type-id='type-id-331'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-390'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-275'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-392'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-275'/>
      <parameter type-id='type-id-328'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-396'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-277'/>
      <parameter type-id='type-id-340'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-398'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-279'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-527'/>
      <parameter type-id='type-id-340'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-400'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-288'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-402'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-290'/>
      <parameter type-id='type-id-323'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-404'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-294'/>
      <parameter type-id='type-id-220'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-406'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-294'/>
      <parameter type-id='type-id-223'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-410'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-298'/>
      <parameter type-id='type-id-527'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-408'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-298'/>
      <parameter type-id='type-id-139'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-420'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-14'/>
      <parameter type-id='type-id-321'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-422'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-14'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-412'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-414'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-313'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-416'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-336'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-424'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-527'/>
      <parameter type-id='type-id-139'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-418'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-426'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-336'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-428'>
      <parameter type-id='type-id-307'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-430'>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-432'>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-228'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-434'>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-299'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-436'>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-438'>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-440'>
      <parameter type-id='type-id-322'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-318'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-442'>
      <parameter type-id='type-id-322'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-566'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-444'>
      <parameter type-id='type-id-326'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-445'>
      <parameter type-id='type-id-326'/>
      <parameter type-id='type-id-270'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-446'>
      <parameter type-id='type-id-326'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-447'>
      <parameter type-id='type-id-333'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-449'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-228'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-451'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-235'/>
      <parameter type-id='type-id-211'/>
      <parameter type-id='type-id-215'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-453'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-235'/>
      <parameter type-id='type-id-215'/>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-455'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-235'/>
      <parameter type-id='type-id-230'/>
      <parameter type-id='type-id-215'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-457'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-235'/>
      <parameter type-id='type-id-232'/>
      <parameter type-id='type-id-211'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-459'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-235'/>
      <parameter type-id='type-id-232'/>
      <parameter type-id='type-id-14'/>
      <parameter type-id='type-id-215'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-461'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-303'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-463'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-310'/>
      <parameter type-id='type-id-130'/>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-465'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-467'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-469'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-315'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-471'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-316'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-473'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-153'/>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-475'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-327'/>
      <parameter type-id='type-id-130'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-477'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-330'/>
      <parameter type-id='type-id-130'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-479'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-481'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-489'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-123'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-123'/>
      <parameter type-id='type-id-102'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-483'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-9'/>
      <parameter type-id='type-id-22'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-485'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-22'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-487'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-491'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-493'>
      <parameter type-id='type-id-333'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-496'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-497'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-228'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-498'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-499'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-566'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-500'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-270'/>
      <parameter type-id='type-id-319'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-501'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-272'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-502'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-292'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-509'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-14'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-503'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-28'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-504'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-505'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-332'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-507'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-508'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-301'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-510'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-45'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-511'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-512'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-513'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-286'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-514'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-299'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-515'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-324'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-516'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-519'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-12'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-517'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-320'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-518'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-326'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-520'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-521'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-566'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-522'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-523'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-24'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-524'>
      <parameter type-id='type-id-263'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-243'/>
      <return type-id='type-id-26'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-526'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-243'/>
      <return type-id='type-id-26'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-341'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-84'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-334'>
      <parameter type-id='type-id-307'/>
      <return type-id='type-id-333'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-528'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-175'>
      <parameter type-id='type-id-252'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-178'>
      <parameter type-id='type-id-261'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-530'>
      <parameter type-id='type-id-284'/>
      <parameter type-id='type-id-41'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-531'>
      <parameter type-id='type-id-303'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-533'>
      <parameter type-id='type-id-307'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-535'>
      <parameter type-id='type-id-310'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-537'>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-539'>
      <parameter type-id='type-id-314'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-541'>
      <parameter type-id='type-id-322'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-543'>
      <parameter type-id='type-id-327'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-545'>
      <parameter type-id='type-id-330'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-547'>
      <parameter type-id='type-id-333'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-549'>
      <parameter type-id='type-id-337'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-551'>
      <parameter type-id='type-id-339'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-553'>
      <parameter type-id='type-id-339'/>
      <parameter type-id='type-id-139'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-188'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-555'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-14'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-556'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-557'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-558'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-559'>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-81'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-561'>
      <parameter type-id='type-id-333'/>
      <return type-id='type-id-81'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-563'>
      <parameter type-id='type-id-339'/>
      <return type-id='type-id-81'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-565'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-81'/>
    </function-type>
  </abi-instr>
</abi-corpus>
